# The words of the graph's symptoms, and what growers say for them. Model-written.

fluffy mould growth: fluff fuzz fuzzy fur furry downy mouldy
webbing: cobweb web
powder powdery: dust dusty flour floury talc talcum
concentric rings target: bullseye circle
soft rotting collapsing: mush mushy squishy
slimy: slime gooey goo
bodies: pip ball bead
colonies clustered: smothered swarming crawling teeming
larvae: worm wormy
velvety: velvet felt
holes bored: drill drilled drilling
underside: underneath beneath undersurface
tunnels mines: squiggle squiggly trail wiggly
droppings: poo poop frass
sticky honeydew: tacky syrupy
wilting: droop droopy drooping limp flop floppy
distorted: twisted deformed misshapen crinkled crinkly
stunted: dwarfed runty
pustules: blister pimple
swellings galls: lump bump knob knobbly knot tumour
spots: dot freckle
speckled: stippled speck
scorched: burnt burned singed crispy
water-soaked: greasy oily watery
sunken: dented indented
foul smell: stink stinks stinky smelly
skeletonised: lacy lace
olive: khaki
tiny: teeny minute minuscule
dropping: shedding falling
