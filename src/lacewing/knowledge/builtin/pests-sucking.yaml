# Sap-feeding insects, mites, nematodes, slugs and snails. Model-compiled.

Aphididae:
  role: pest
  common: [aphid, greenfly, blackfly, plant louse]
  found on: [leaf, shoot, bud]
  shows symptom:
    - colonies of small, soft, pear-shaped insects clustered on shoot tips and the undersides of leaves
    - young leaves curled, puckered or yellowed and shoots stunted
    - shiny, sticky honeydew on leaves, dotted with white cast skins and later black with sooty mould
  favoured by: [mild weather, excess nitrogen, ants, broad-spectrum sprays, mild winter]
  managed by:
    monitoring:
      - Check shoot tips and leaf undersides weekly at several spots, field edges included, and note whether colonies are growing
      - Look for ladybirds, hoverfly larvae and swollen brown or black mummies, which show that natural enemies are catching up
    cultural:
      - Give only the nitrogen the crop needs, in split dressings, as soft growth speeds up breeding
      - Start with clean plants and clear host weeds and volunteers before the crop emerges
    physical:
      - On small plantings, pinch out crowded tips or wash colonies off with a firm jet of water
    biological:
      - Spare ladybirds, lacewings, hoverflies and parasitic wasps by avoiding broad-spectrum sprays, and sow flower strips for them
      - Where ants guard the colonies, keep them off with sticky trunk bands or barriers so that natural enemies can work

Aleyrodidae:
  role: pest
  common: [whitefly, white fly]
  found on: [leaf]
  shows symptom:
    - tiny white-winged insects that fly up in a cloud when the foliage is shaken
    - flat, oval, scale-like nymphs fixed to the undersides of leaves
    - leaves yellowing and dropping early, sticky with honeydew and black with sooty mould
  favoured by: [warm weather, excess nitrogen, greenhouse cultivation, broad-spectrum sprays]
  managed by:
    monitoring:
      - Hang yellow sticky traps level with the top of the crop and compare the catch from week to week
      - Early in the morning, turn young leaves over to count adults, then check older leaves for nymphs with a hand lens
    cultural:
      - Start with clean plants, and keep nurseries and new plantings away from older infested crops
      - Clear host weeds and finished crops promptly, and avoid the lush growth that comes from too much nitrogen
    physical:
      - Pick off and bag the worst infested old leaves, but leave those whose nymphs are parasitised
      - Raise seedlings under fine insect mesh and screen greenhouse vents and doors
    biological:
      - Conserve Encarsia and Eretmocerus wasps, ladybirds and lacewings by avoiding broad-spectrum sprays

Pseudococcidae:
  role: pest
  common: [mealybug, mealy bug]
  found on: [leaf, stem, shoot, fruit]
  shows symptom:
    - white cottony clumps in leaf joints, along veins, on shoot tips and around fruit stalks
    - soft, oval, slow-moving insects dusted with white wax, often fringed with short threads
    - yellowed, stunted or bunched growth with sticky honeydew and black sooty mould
  favoured by: [warm weather, dry weather, ants, excess nitrogen, broad-spectrum sprays]
  managed by:
    monitoring:
      - Search leaf joints, shoot tips, fruit stalks, loose bark and the stem base, and mark infested plants to check again
      - Follow ant trails and sticky leaves to hidden colonies, and look for mummies with exit holes left by parasitic wasps
    cultural:
      - Use clean planting material, work in infested patches last and clean tools, crates and clothing afterwards
      - Cut out and bag badly infested shoots, and clear host weeds and crop remains without carrying them through clean rows
    physical:
      - Keep ants off with sticky bands on trunks and by pruning branches that touch the ground or other plants
      - Wipe off small colonies or wash them away with a strong jet of water, repeating as new young hatch
    biological:
      - Conserve parasitic wasps and lacewings, and release Cryptolaemus ladybirds on dense colonies where permitted

Coccidae:
  role: pest
  common: [soft scale, soft scale insect, scale insect]
  found on: [leaf, stem, shoot]
  shows symptom:
    - smooth, flat or domed bumps fixed along twigs and leaf veins, with no separate lid
    - heavy sticky honeydew and black sooty mould on leaves and fruit beneath encrusted twigs
  favoured by: [ants, dense canopy, broad-spectrum sprays]
  managed by:
    monitoring:
      - Inspect twigs and leaf midribs, and check whether the scales are alive or have exit holes left by parasitic wasps
      - Wrap double-sided tape around infested twigs to see when the young crawlers emerge
    cultural:
      - Prune out encrusted twigs and open up the canopy
      - Plant only clean nursery stock
    physical:
      - Put sticky bands on trunks and trim low branches to keep ants out
    biological:
      - Conserve Metaphycus and Coccophagus wasps and scale-eating ladybirds

Diaspididae:
  role: pest
  common: [armoured scale, armored scale, hard scale, scale insect]
  found on: [leaf, stem, fruit, trunk]
  shows symptom:
    - crusts of small, hard, round or shell-shaped covers on bark, leaves or fruit that lift off to show a soft body
    - yellow leaf spots and twig dieback around fixed scaly specks, with no sticky honeydew
  favoured by: [dust, broad-spectrum sprays]
  managed by:
    monitoring:
      - Check bark at pruning and fruit at harvest, lifting some covers to see whether the insects are alive
      - Wrap double-sided tape around infested branches to see when the young crawlers emerge
    cultural:
      - Plant clean nursery stock and take no grafting wood from infested trees
      - Prune out and destroy heavily encrusted branches
      - Keep dust down along farm tracks, as it hinders parasitic wasps
    biological:
      - Conserve Aphytis and Encarsia wasps and Chilocorus ladybirds

Cicadellidae:
  role: pest
  common: [leafhopper, jassid, leaf hopper]
  found on: [leaf]
  shows symptom:
    - slender wedge-shaped insects that run sideways, jump or fly when the leaves are disturbed
    - pale flecks or yellowed tips and edges on leaves, with cast skins stuck underneath
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Use yellow sticky traps or a sweep net to detect adults moving in
      - Turn leaves over weekly to look for wingless nymphs, which show that the pest is breeding in the crop
    cultural:
      - Clear host weeds and volunteer plants before planting
      - Avoid excess nitrogen, as lush growth attracts egg-laying females
    physical:
      - Protect nurseries and young plants with insect mesh
    biological:
      - Conserve spiders, predatory bugs and the tiny wasps that parasitise the eggs

Planthopper:
  role: pest
  common: [planthopper, rice planthopper, plant hopper]
  found on: [stem, leaf]
  shows symptom:
    - round patches of plants that yellow, then turn brown and dry as if scorched (hopperburn)
    - crowds of small brown or whitish hopping insects at the base of the stems, just above the water
    - sticky honeydew, sooty mould and white cast skins on the lower stems
  favoured by: [excess nitrogen, dense canopy, high humidity, continuous cropping, broad-spectrum sprays]
  managed by:
    monitoring:
      - Each week, tap the base of plants over a tray or the water at spots across the field and count both hoppers and spiders
      - Watch light traps for arriving migrants, and check more often from late tillering to grain filling
    cultural:
      - Grow locally resistant varieties, planting at the same time as neighbours with a rice-free break between crops
      - Split the nitrogen, give no more than the crop needs and leave open alleys in dense stands
      - Drain the field for a few days when numbers start to rise, then irrigate by alternate wetting and drying
    biological:
      - Avoid early-season and broad-spectrum sprays, which kill spiders and predatory bugs and set off outbreaks
      - Grow sesame or other nectar flowers on the bunds to feed the wasps that parasitise the eggs

Delphacidae:
  role: pest
  common: [delphacid]
  belongs to: [Planthopper]
  shows symptom:
    - small brown slits in leaf sheaths and midribs where rows of eggs have been inserted
    - long-winged and short-winged hoppers together on the stems, each with a movable spur on the hind leg
  managed by:
    monitoring:
      - Look for short-winged females, which signal that a fast build-up is coming
      - Check seedbeds and young crops for stunted or striped plants that may carry a hopper-borne virus
    cultural:
      - Plough in stubble and regrowth soon after harvest
      - Site seedbeds away from infested crops and from lights that draw the adults at night
    physical:
      - Cover seedbeds with fine mesh where hopper-borne viruses occur

Pentatomidae: {}

Stink bug:
  role: pest
  common: [stink bug, stinkbug, shield bug]
  shows symptom:
    - shield-shaped green, brown or patterned insects that give off a strong smell when handled
    - dimpled or blotched fruit with white or corky flesh beneath tiny punctures
    - flat pods with shrivelled, stained seeds
    - tight clusters of barrel-shaped eggs on the undersides of leaves
  favoured by: [warm weather, weeds, mild winter]
  managed by:
    monitoring:
      - Shake plants over a sheet or tray in the cool of the morning, starting at field edges
      - Check more often when nearby crops are harvested or weeds dry off, as the adults then move in
    cultural:
      - Clear host weeds before the crop is up, and remove debris where adults shelter between seasons
      - Sow an earlier trap crop along the border and destroy the bugs there before they spread
    physical:
      - On small plots, crush egg clusters and pick off the bugs, or net the plants
    biological:
      - Conserve Trissolcus and Telenomus egg wasps and tachinid flies, leaving darkened, parasitised eggs in place

Rice bug:
  role: pest
  common: [rice bug, rice earhead bug, gundhi bug, paddy bug, rice seed bug]
  feeds on: [rice]
  found on: [ear, seed]
  shows symptom:
    - empty or half-filled grains with a brown spot around a tiny puncture, on heads that stay upright
    - slender, long-legged, green or brown insects on the heads, giving off a foul smell when disturbed
    - stained, misshapen kernels that break in milling
  favoured by: [warm weather, rainy weather, weeds]
  managed by:
    monitoring:
      - From flowering to the end of the milk stage, count bugs on the panicles in the early morning or late afternoon
      - Sweep grassy bunds and field edges before heading to find bugs waiting to move in
    cultural:
      - Remove barnyard grass and other grasses from fields and bunds before they flower
      - Plant at the same time as neighbours, as fields that flower very early or late draw the most bugs
      - Level the field and feed and water it evenly so that the whole crop passes the milk stage together
    physical:
      - On small plots, net the bugs in the cool of the morning or evening
    biological:
      - Conserve spiders, meadow grasshoppers and egg-parasitic wasps by avoiding broad-spectrum sprays

Leptocorisa:
  role: pest
  common: [slender rice bug]
  belongs to: [Rice bug]
  shows symptom:
    - rows of dark red-brown, seed-like eggs on the upper leaves
    - thin, green, wingless nymphs sucking grains at the milk stage
  managed by:
    monitoring:
      - Check the upper leaves for rows of eggs as the panicles emerge
      - Inspect fields beside woodland or rough grass first, as adults rest there between crops
    cultural:
      - Plough in stubble so that regrowth does not head and feed the bugs between seasons
      - Avoid growing early and late varieties side by side
    physical:
      - Pick off and destroy leaves that carry eggs in small fields

Leptocorisa oratoria:
  role: pest
  common: [rice ear bug]
  synonyms: [Leptocorisa oratorius]
  feeds on: [rice]
  found on: [ear, seed]
  shows symptom:
    - slender yellow-brown insects with a row of dark dots along each side of the belly, feeding on soft grains

Lygus:
  role: pest
  common: [lygus bug, lygus]
  found on: [bud, flower, fruit, shoot]
  shows symptom:
    - buds and flowers that wither and drop, and young shoots that grow distorted
    - puckered, lopsided fruit or shrivelled seed
    - quick, oval, green or brown insects with a pale triangle behind the head
  favoured by: [weeds, warm weather]
  managed by:
    monitoring:
      - Sweep the crop or tap flower clusters over a white tray from the bud stage onwards
      - Check for an influx when nearby alfalfa is cut or weeds dry off
    cultural:
      - Clear broad-leaved weeds before nymphs mature, and avoid mowing them while the crop is in bud or flower
      - Leave uncut strips of alfalfa to hold the bugs away from sensitive crops
    biological:
      - Conserve big-eyed bugs, damsel bugs and Anaphes and Peristenus wasps

Helopeltis:
  role: pest
  common: [mosquito bug, tea mosquito bug, helopeltis bug]
  found on: [shoot, leaf, fruit, pod]
  shows symptom:
    - round, water-soaked spots on young leaves, shoots or pods that soon turn dark brown and sunken
    - tender shoots that blacken and die back as if scorched
    - slender, long-legged insects with very long feelers and a pin-like spine on the back
  favoured by: [high humidity, shade, dense canopy]
  managed by:
    monitoring:
      - Check new flushes and young pods for fresh spots in the early morning or late afternoon
      - Mark damp, sheltered patches where attacks start and revisit them at each flush
    cultural:
      - Thin heavy shade and dense growth, without leaving the crop fully exposed
      - Pluck or prune off attacked shoots regularly, as the eggs are laid inside them
      - Remove wild host plants from within and around the plantation
    biological:
      - Conserve weaver ants, spiders and assassin bugs

Lygus lineolaris:
  role: pest
  common: [tarnished plant bug, TPB]
  feeds on: [cotton, strawberry, alfalfa, apple, peach, bean, lettuce, raspberry, oilseed rape]
  found on: [bud, flower, fruit]
  shows symptom:
    - small berries with a hard, seedy tip, or tree fruit with sunken scars
    - mottled bronze-brown insects on buds that blacken and drop

Lygus hesperus:
  role: pest
  common: [western tarnished plant bug, western lygus bug]
  feeds on: [cotton, strawberry, alfalfa, bean, safflower, lettuce, apple, pear]
  found on: [bud, flower, fruit, seed]
  shows symptom:
    - tiny flower buds that shrivel and drop, leaving tall plants with little fruit
    - pale green nymphs with five black dots on the back, among puckered berries

Dysdercus:
  role: pest
  common: [cotton stainer, red cotton bug, stainer bug]
  found on: [fruit, seed]
  shows symptom:
    - clusters of red or orange insects with black marks on ripening and open bolls
    - lint stained yellow or brown, with light, shrivelled seed that germinates badly
  managed by:
    monitoring:
      - Check green and opening bolls weekly for groups of red nymphs and mating pairs
      - Cut green bolls open to look for warts on the inner wall and stained lint
    cultural:
      - Pick promptly as bolls open, then destroy stalks and spilt seed
      - Remove wild mallows and other related hosts near the field
      - Cultivate the soil to expose the eggs
    physical:
      - On small plots, shake the bugs into a bucket or lure them to heaps of moist cotton seed and destroy them

Aphis gossypii:
  role: pest
  common: [cotton aphid, melon aphid, melon-cotton aphid]
  feeds on: [cotton, cucumber, melon, watermelon, squash, okra, pepper, eggplant, potato, citrus, strawberry]
  found on: [leaf, shoot]
  transmits: [Cucumber mosaic virus, Zucchini yellow mosaic virus, Papaya ringspot virus, Potato virus Y, Citrus tristeza virus, Lettuce mosaic virus]
  shows symptom:
    - leaves cupped downwards over small insects ranging from yellow to blackish green, each with two short black tubes at the rear
  favoured by: [warm weather, greenhouse cultivation]
  managed by:
    physical:
      - Use reflective mulch, or cover young plants with mesh until flowering
    biological:
      - Under cover, release Aphidius colemani early, supported by banker plants

Aphis fabae:
  role: pest
  common: [black bean aphid, bean aphid, blackfly]
  feeds on: [faba bean, bean, beet]
  found on: [shoot, stem, leaf, pod]
  transmits: [Bean common mosaic virus, Cucumber mosaic virus, Potato virus Y]
  shows symptom:
    - dense, dull black colonies, some flecked with white wax, coating stem tips and flower stalks
  managed by:
    cultural:
      - Sow faba beans early, and on small plots pinch out the tops once the first pods have set

Aphis craccivora:
  role: pest
  common: [cowpea aphid, groundnut aphid, black legume aphid]
  feeds on: [cowpea, groundnut, alfalfa, faba bean, bean, chickpea, pigeon pea]
  found on: [shoot, leaf, flower, pod]
  transmits: [Groundnut rosette virus, Bean common mosaic virus, Cucumber mosaic virus, Soybean mosaic virus, Papaya ringspot virus, Zucchini yellow mosaic virus]
  shows symptom:
    - glossy black insects with whitish legs and dull grey young, massed on shoots, flowers and pods
  favoured by: [warm weather, dry weather]
  managed by:
    cultural:
      - Sow groundnut early and closely, as winged aphids settle more in gappy stands

Aphis glycines:
  role: pest
  common: [soybean aphid, soya bean aphid]
  feeds on: [soybean]
  found on: [leaf, stem, pod]
  transmits: [Soybean mosaic virus, Cucumber mosaic virus]
  shows symptom:
    - small pale yellow-green insects with dark-tipped rear tubes under the newest leaves, later on stems and pods
  managed by:
    monitoring:
      - Count aphids on whole plants weekly from before flowering until the seeds have filled
    cultural:
      - Grow varieties that carry Rag resistance genes

Aphis pomi:
  role: pest
  common: [green apple aphid, apple aphid]
  feeds on: [apple, pear]
  found on: [shoot, leaf]
  shows symptom:
    - bright green insects with black rear tubes packed on growing shoots all summer, with leaves only loosely curled
  managed by:
    cultural:
      - Remove water shoots in summer

Aphis citricidus:
  role: pest
  common: [brown citrus aphid, tropical citrus aphid]
  synonyms: [Toxoptera citricida, Toxoptera citricidus, Aphis citricida]
  feeds on: [citrus]
  found on: [shoot, leaf, bud]
  transmits: [Citrus tristeza virus]
  shows symptom:
    - shiny dark brown to black insects crowding the soft new flush and flower buds
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Check each new flush, and report finds to the plant health service where the pest is not yet known
    physical:
      - Keep nursery and budwood trees in insect-proof houses

Myzus persicae:
  role: pest
  common: [green peach aphid, peach-potato aphid, GPA]
  feeds on: [peach, potato, pepper, eggplant, tomato, tobacco, cabbage, oilseed rape, radish, beet, lettuce]
  found on: [leaf, shoot]
  transmits: [Potato virus Y, Potato leafroll virus, Cucumber mosaic virus, Plum pox virus, Lettuce mosaic virus, Zucchini yellow mosaic virus, Papaya ringspot virus, Bean common mosaic virus, Soybean mosaic virus, Sugarcane mosaic virus]
  shows symptom:
    - pale green, yellow or pink insects scattered under the older leaves rather than in tight colonies
    - tightly twisted, yellowing leaves on the spring shoots of fruit trees
  favoured by: [greenhouse cultivation]
  managed by:
    monitoring:
      - Set yellow water traps to detect flights into seed crops and young plants
    biological:
      - Under cover, release Aphidius colemani or Aphidius matricariae at the first sign

Macrosiphum euphorbiae:
  role: pest
  common: [potato aphid]
  synonyms: [Macrosiphum solanifolii]
  feeds on: [potato, tomato, eggplant, pepper, lettuce, strawberry]
  found on: [shoot, leaf, flower]
  transmits: [Potato virus Y, Potato leafroll virus, Cucumber mosaic virus, Lettuce mosaic virus]
  shows symptom:
    - large, long-legged pink or green insects, often with a darker stripe down the back, on upper shoots and flower stalks
  managed by:
    biological:
      - Under cover, release Aphidius ervi or Aphelinus abdominalis, which suit large aphids

Aulacorthum solani:
  role: pest
  common: [foxglove aphid, glasshouse-potato aphid]
  feeds on: [potato, pepper, lettuce, tomato, eggplant, soybean]
  found on: [leaf, shoot]
  transmits: [Potato leafroll virus]
  shows symptom:
    - bright yellow blotches and twisted leaves from only a few shiny green insects, each with two darker patches at the rear
  favoured by: [cool weather, greenhouse cultivation]
  managed by:
    biological:
      - Under cover, release Aphidius ervi or Aphelinus abdominalis, which suit large aphids

Acyrthosiphon pisum:
  role: pest
  common: [pea aphid]
  synonyms: [Macrosiphum pisi]
  feeds on: [pea, alfalfa, faba bean]
  found on: [shoot, flower, pod]
  transmits: [Bean common mosaic virus, Cucumber mosaic virus, Potato virus Y]
  shows symptom:
    - large, long-legged green or pink insects in the growing tips that drop to the ground when disturbed
  managed by:
    cultural:
      - Grow resistant alfalfa varieties, and cut an infested stand early if it is nearly ready

Brevicoryne brassicae:
  role: pest
  common: [cabbage aphid, mealy cabbage aphid]
  feeds on: [cabbage, oilseed rape, radish]
  found on: [leaf, shoot, flower, pod]
  shows symptom:
    - dense grey colonies covered in mealy wax on bleached, cupped leaves and flower stalks
  favoured by: [dry weather]
  managed by:
    cultural:
      - Destroy old brassica stumps before new crops are planted
    physical:
      - Cover transplants with insect mesh from the day of planting

Lipaphis erysimi:
  role: pest
  common: [mustard aphid, turnip aphid]
  feeds on: [oilseed rape, cabbage, radish]
  found on: [leaf, flower, pod, shoot]
  shows symptom:
    - olive-green, only lightly waxy insects coating flower spikes and young pods, which shrivel
  managed by:
    cultural:
      - Sow mustard and rapeseed early so that they flower before aphid numbers peak

Rhopalosiphum padi:
  role: pest
  common: [bird cherry-oat aphid, oat aphid]
  feeds on: [wheat, barley, oat, maize]
  found on: [leaf, stem]
  transmits: [Barley yellow dwarf virus, Sugarcane mosaic virus, Potato virus Y]
  shows symptom:
    - rounded olive-green insects with a rusty red patch at the rear, low on stems and leaves
  favoured by: [volunteer plants]
  managed by:
    cultural:
      - Sow winter cereals after the main autumn flight, well after grassy stubble has been destroyed

Rhopalosiphum maidis:
  role: pest
  common: [corn leaf aphid, maize aphid, corn aphid]
  synonyms: [Aphis maidis]
  feeds on: [maize, sorghum, barley, wheat, pearl millet, sugarcane]
  found on: [leaf, flower]
  transmits: [Sugarcane mosaic virus, Barley yellow dwarf virus, Soybean mosaic virus]
  shows symptom:
    - blue-green insects with black legs and short black rear tubes packed in the whorl and on the tassel
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Unroll whorls shortly before tasselling to find hidden colonies

Sitobion avenae:
  role: pest
  common: [English grain aphid, grain aphid]
  synonyms: [Macrosiphum avenae]
  feeds on: [wheat, barley, oat]
  found on: [ear, leaf]
  transmits: [Barley yellow dwarf virus]
  shows symptom:
    - green or reddish-brown insects with long black rear tubes, wedged between the grains of the ear
  managed by:
    monitoring:
      - Check flag leaves and ears from ear emergence until the grain is milky

Schizaphis graminum:
  role: pest
  common: [greenbug, spring grain aphid, greenbug aphid]
  synonyms: [Toxoptera graminum]
  feeds on: [wheat, sorghum, barley, oat]
  found on: [leaf, seedling]
  transmits: [Barley yellow dwarf virus, Sugarcane mosaic virus]
  shows symptom:
    - yellow or reddish leaf spots with dead centres, merging until the leaf dies from the tip
    - lime-green insects with a darker green stripe down the back, in colonies under the lower leaves
    - widening patches of yellow-orange, stunted or dying young plants in the field
  favoured by: [dry weather, drought stress, volunteer plants]
  managed by:
    monitoring:
      - From emergence, check the undersides of lower leaves on tillers across the field and at the edges of yellow patches
      - Count tan mummies along with live aphids, as parasitic wasps often end an outbreak once the weather is warm
    cultural:
      - Grow wheat, barley or sorghum varieties resistant to the local greenbug biotype
      - Destroy volunteer cereals and Johnson grass a few weeks before sowing, and avoid very early autumn sowing
      - Sow into standing stubble or mulch, as winged greenbugs settle more readily on plants in bare soil
    biological:
      - Conserve the wasp Lysiphlebus testaceipes, which kills greenbugs for days before any mummies show

Diuraphis noxia:
  role: pest
  common: [Russian wheat aphid, RWA]
  feeds on: [wheat, barley]
  found on: [leaf, ear]
  shows symptom:
    - long white, yellow or purple streaks on leaves rolled into tight tubes that hide slender pale green insects
    - ears trapped in the flag leaf and bent like a hook
  favoured by: [dry weather, volunteer plants, drought stress]
  managed by:
    monitoring:
      - Unroll streaked leaves to look for colonies
    cultural:
      - Grow varieties resistant to the local biotype

Melanaphis sacchari:
  role: pest
  common: [sugarcane aphid]
  synonyms: [Aphis sacchari, Longiunguis sacchari]
  feeds on: [sugarcane, sorghum]
  found on: [leaf]
  shows symptom:
    - masses of pale yellow or tan insects with dark feet and rear tubes under the lower leaves, with thick honeydew below
  favoured by: [warm weather, dry weather]
  managed by:
    cultural:
      - Sow tolerant sorghum hybrids early, and remove Johnson grass and sorghum regrowth

Uroleucon compositae:
  role: pest
  common: [safflower aphid]
  synonyms: [Dactynotus compositae, Macrosiphum compositae]
  feeds on: [safflower]
  found on: [shoot, stem, leaf, bud]
  shows symptom:
    - large, shiny, dark brown to black insects with long legs, lined densely along tender stems and below flower heads
    - upper shoots that yellow and dry, with few, small flower heads and poorly filled seed
  favoured by: [cool weather]
  managed by:
    monitoring:
      - Check the top of the main shoot weekly from stem elongation to flowering, more often in cool, cloudy spells
      - Look at border rows first, as colonies start there before moving into the field
    cultural:
      - Sow at the start of the recommended period, as late-sown safflower suffers the most
      - Choose a locally tolerant variety, bearing in mind that spineless types are usually more susceptible
      - Remove thistles and other daisy-family weeds that carry the aphid between crops
    physical:
      - Clip off and destroy the first infested shoots on border plants
    biological:
      - Intercrop with coriander or sorghum to support ladybirds and lacewings

Nasonovia ribisnigri:
  role: pest
  common: [currant-lettuce aphid, lettuce aphid]
  feeds on: [lettuce]
  found on: [leaf]
  shows symptom:
    - green to orange-pink insects with dark bars on the back, hidden deep among the heart leaves
  managed by:
    monitoring:
      - Open the centre of young plants to check before the heads close
    cultural:
      - Grow resistant varieties but keep checking them, as some populations overcome the resistance
    biological:
      - Interplant sweet alyssum to attract hoverflies, whose larvae hunt inside the head

Dysaphis plantaginea:
  role: pest
  common: [rosy apple aphid]
  feeds on: [apple]
  found on: [leaf, shoot, fruit]
  shows symptom:
    - tightly curled spring leaves hiding powdery pinkish-grey insects
    - clusters of small, lumpy fruit that stay on the tree
  managed by:
    monitoring:
      - Inspect blossom clusters from green bud to petal fall, before the leaves curl
    physical:
      - Cut out the first curled clusters in spring

Eriosoma lanigerum:
  role: pest
  common: [woolly apple aphid, woolly aphid, American blight]
  feeds on: [apple]
  found on: [trunk, stem, shoot, root]
  shows symptom:
    - white woolly tufts on bark and pruning cuts that leave a red stain when crushed
    - knobbly swellings on twigs and roots
  favoured by: [wounds]
  managed by:
    monitoring:
      - Check pruning scars, cracks and root suckers for fresh wool from spring
    cultural:
      - Plant on resistant rootstocks such as the Malling-Merton series or resistant Geneva types
    biological:
      - Conserve the wasp Aphelinus mali and provide shelters for earwigs

Pentalonia nigronervosa:
  role: pest
  common: [banana aphid]
  feeds on: [banana]
  found on: [stem, leaf, shoot]
  transmits: [Banana bunchy top virus]
  shows symptom:
    - dark reddish-brown insects hidden under leaf sheaths, in the furled top leaf and at the base of suckers
  managed by:
    monitoring:
      - Peel back the outer sheaths of suckers to find colonies, and look for plants with bunched, upright leaves
    cultural:
      - Plant clean tissue-cultured stock and remove surplus suckers

Daktulosphaira vitifoliae:
  role: pest
  common: [grape phylloxera, phylloxera, vine louse]
  synonyms: [Viteus vitifoliae, Phylloxera vastatrix]
  feeds on: [grape]
  found on: [root, leaf]
  shows symptom:
    - hooked yellow swellings on root tips, under widening patches of weak plants
    - small warty galls bulging from the undersides of leaves and opening on the upper side
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Dig fine roots at the edge of weak patches in summer and check them with a hand lens
      - Report finds to the plant health service where the pest is not yet known
    cultural:
      - Plant vines grafted on resistant rootstocks
      - Clean soil from machinery, bins and boots before moving between vineyards

Bemisia tabaci:
  role: pest
  common: [silverleaf whitefly, sweet potato whitefly, tobacco whitefly, cotton whitefly]
  synonyms: [Bemisia argentifolii]
  feeds on: [tomato, cotton, cassava, bean, soybean, cucumber, melon, watermelon, squash, eggplant, pepper, okra, sweet potato, tobacco, cabbage]
  found on: [leaf]
  transmits: [Tomato yellow leaf curl virus, African cassava mosaic virus, Cassava brown streak virus, Cotton leaf curl Multan virus, Bean golden mosaic virus, Tomato chlorosis virus]
  shows symptom:
    - tiny yellow-bodied insects holding their white wings like a tent with a gap between, beside flat yellow nymphs with no fringe
    - silvered leaves or fruit that ripens in uneven streaks
  favoured by: [hot weather, dry weather, continuous cropping]
  managed by:
    monitoring:
      - Report finds to the plant health service where the pest is not yet established
    cultural:
      - Agree a host-free period with neighbours and grow virus-resistant varieties
    biological:
      - Under cover, release Eretmocerus wasps, with Amblyseius swirskii on crops other than tomato

Trialeurodes vaporariorum:
  role: pest
  common: [greenhouse whitefly, glasshouse whitefly]
  feeds on: [tomato, cucumber, eggplant, pepper, bean, squash, melon, strawberry, tobacco, potato]
  found on: [leaf]
  transmits: [Tomato chlorosis virus]
  shows symptom:
    - tiny insects holding their white wings flat with no gap, beside white, straight-sided pupae fringed with wax threads
  managed by:
    biological:
      - Release Encarsia formosa from the first sighting and check that pupae are turning black

Aleurodicus dispersus:
  role: pest
  common: [spiralling whitefly, spiraling whitefly]
  feeds on: [guava, cassava, papaya, banana, coconut, mango, pepper, citrus, avocado, eggplant]
  found on: [leaf]
  shows symptom:
    - loose spirals of white wax under leaves, with nymphs bearing long, fluffy wax tufts
  favoured by: [dry weather]
  managed by:
    physical:
      - Hose the undersides of leaves on small trees with a strong jet of water

Aleurocanthus woglumi:
  role: pest
  common: [citrus blackfly]
  feeds on: [citrus, mango, coffee]
  found on: [leaf]
  shows symptom:
    - shiny black, spiny scales edged with white wax under leaves, with spirals of eggs and slate-blue adults
  managed by:
    monitoring:
      - Report finds to the plant health service where the pest is not yet known
    biological:
      - Conserve the wasps Amitus hesperidum and Encarsia perplexa

Aleyrodes proletella:
  role: pest
  common: [cabbage whitefly, brassica whitefly]
  synonyms: [Aleyrodes brassicae]
  feeds on: [cabbage, oilseed rape]
  found on: [leaf]
  shows symptom:
    - small white-winged insects with grey wing spots, and circles of eggs on powdery patches under leaves
  favoured by: [mild winter]
  managed by:
    cultural:
      - Remove overwintered kale and sprouts before planting, and keep new crops away from oilseed rape

Planococcus citri:
  role: pest
  common: [citrus mealybug]
  synonyms: [Pseudococcus citri]
  feeds on: [citrus, coffee, cocoa, grape, mango, guava]
  found on: [fruit, shoot, leaf]
  transmits: [Cacao swollen shoot virus, Grapevine leafroll-associated virus 3]
  shows symptom:
    - white waxy insects with a faint grey line down the back, packed around fruit stalks and where fruits touch
  favoured by: [greenhouse cultivation, dense canopy]
  managed by:
    monitoring:
      - Hang pheromone traps to follow the flights of males
    biological:
      - Release Leptomastix dactylopii or Anagyrus wasps while colonies are small

Planococcus ficus:
  role: pest
  common: [vine mealybug]
  feeds on: [grape]
  found on: [trunk, fruit, leaf, root]
  transmits: [Grapevine leafroll-associated virus 3]
  shows symptom:
    - wet-looking bark with white waxy colonies beneath, and bunches fouled with wax and candied honeydew
  managed by:
    monitoring:
      - Hang pheromone traps and peel back bark on nearby vines when males are caught
    biological:
      - Combine mating disruption with releases of Anagyrus wasps

Phenacoccus manihoti:
  role: pest
  common: [cassava mealybug]
  feeds on: [cassava]
  found on: [shoot, leaf, stem]
  shows symptom:
    - shoot tips bunched into tight rosettes holding pink waxy insects, above shortened, twisted stems
  favoured by: [drought stress, infected planting material]
  managed by:
    cultural:
      - Plant clean cuttings at the start of the rains so that plants are strong by the dry season
    biological:
      - Conserve or release the wasp Anagyrus lopezi

Phenacoccus solenopsis:
  role: pest
  common: [cotton mealybug, solenopsis mealybug]
  feeds on: [cotton, okra, tomato, eggplant, sunflower, pepper]
  found on: [shoot, stem, leaf]
  shows symptom:
    - white waxy insects with paired dark patches on the back, encrusting stems and stunted tops
  favoured by: [hot weather, weeds]
  managed by:
    cultural:
      - Remove Parthenium and other weed hosts from borders, and do not stack old stalks by the field
    biological:
      - Conserve the wasp Aenasius arizonensis, which turns the mealybugs into hard brown mummies

Paracoccus marginatus:
  role: pest
  common: [papaya mealybug]
  feeds on: [papaya, cassava, eggplant, guava, cotton, tomato]
  found on: [fruit, leaf, shoot]
  shows symptom:
    - thick white wax coating fruit and the veins of crinkled leaves, over insects that are yellow when crushed
  managed by:
    biological:
      - Conserve or release the wasp Acerophagus papayae

Maconellicoccus hirsutus:
  role: pest
  common: [pink hibiscus mealybug, pink mealybug, hibiscus mealybug]
  synonyms: [Phenacoccus hirsutus]
  feeds on: [grape, cotton, okra, guava, citrus, mango]
  found on: [shoot, bud, fruit]
  shows symptom:
    - crumpled, bunched shoot tips with waxy insects that have no fringe and are pink-red when crushed
  managed by:
    monitoring:
      - Report finds to the plant health service where the pest is not yet known
    biological:
      - Conserve or release the wasp Anagyrus kamali

Dysmicoccus brevipes:
  role: pest
  common: [pineapple mealybug, pink pineapple mealybug]
  synonyms: [Pseudococcus brevipes]
  feeds on: [pineapple, banana, sugarcane, coffee, groundnut]
  found on: [root, crown, leaf, fruit]
  shows symptom:
    - pinkish waxy insects on roots and leaf bases, on plants whose leaves redden, curl down and wilt from the tips
  favoured by: [infected planting material]
  managed by:
    cultural:
      - Destroy old stumps and break up ant nests by cultivating well before replanting

Icerya purchasi:
  role: pest
  common: [cottony cushion scale, fluted scale]
  feeds on: [citrus, mango, guava]
  found on: [stem, shoot, leaf]
  shows symptom:
    - orange-brown insects with large, white, grooved egg sacs lined along twigs, with honeydew and sooty mould
  favoured by: [ants, broad-spectrum sprays, dense canopy]
  managed by:
    monitoring:
      - Check inner branches in spring, and look for red vedalia beetle eggs and larvae on the egg sacs
    cultural:
      - Prune out suckers and crowded inner growth
    physical:
      - Put sticky bands on trunks to keep ants out
    biological:
      - Conserve the vedalia beetle, or bring in twigs carrying it from a nearby orchard

Saissetia oleae:
  role: pest
  common: [black scale, olive scale, olive black scale]
  feeds on: [olive, citrus]
  found on: [stem, shoot, leaf]
  shows symptom:
    - dark brown to black domes on twigs, each with a raised letter H on the back
  favoured by: [mild weather, high humidity]
  managed by:
    cultural:
      - Keep the centre of the tree open so that summer heat kills the young scales

Coccus viridis:
  role: pest
  common: [green scale, green coffee scale]
  synonyms: [Lecanium viride]
  feeds on: [coffee, citrus, guava, mango, tea]
  found on: [leaf, shoot, fruit]
  shows symptom:
    - flat, oval, pale green scales with a dark looped line inside, along leaf midribs and green shoots
  favoured by: [dry weather]
  managed by:
    biological:
      - Leave scales ringed with white mould in place, as this fungus spreads through colonies in wet weather

Coccus hesperidum:
  role: pest
  common: [brown soft scale, soft brown scale]
  synonyms: [Lecanium hesperidum]
  feeds on: [citrus, papaya, mango, avocado, guava]
  found on: [leaf, shoot]
  shows symptom:
    - flat, oval, yellow-brown scales speckled with darker brown, in all sizes along midribs and young twigs
  favoured by: [greenhouse cultivation]

Aonidiella aurantii:
  role: pest
  common: [California red scale, red scale]
  feeds on: [citrus]
  found on: [fruit, leaf, stem]
  shows symptom:
    - thin, round, reddish-brown scales dotted over fruit, leaves and green twigs
  favoured by: [hot weather, dry weather, ants]
  managed by:
    monitoring:
      - Hang pheromone traps to follow the flights of males
    biological:
      - Release Aphytis melinus from early spring, and use mating disruption while numbers are low

Diaspidiotus perniciosus:
  role: pest
  common: [San Jose scale]
  synonyms: [Quadraspidiotus perniciosus, Comstockaspis perniciosa, Aspidiotus perniciosus]
  feeds on: [apple, pear, peach, plum, cherry, almond]
  found on: [stem, trunk, fruit]
  shows symptom:
    - red or purple rings around tiny grey scales on fruit and young bark
    - ash-grey crust on branches, with the tissue beneath stained red
  managed by:
    monitoring:
      - Hang pheromone traps before blossom, and report finds where the pest is not yet known

Diaphorina citri:
  role: pest
  belongs to: [Psyllid]
  common: [Asian citrus psyllid, ACP]
  feeds on: [citrus]
  found on: [shoot, leaf]
  transmits: [Candidatus Liberibacter asiaticus]
  shows symptom:
    - small mottled brown insects feeding head down with the body tilted up at an angle
    - twisted, notched new leaves with flat yellow nymphs that produce curly white wax tubes
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Inspect each new flush, tap branches over a tray and hang yellow sticky traps on border trees
      - Report finds to the plant health service where the pest is not yet known
    cultural:
      - Plant certified trees raised under insect-proof screen
      - Remove abandoned citrus and nearby orange jasmine, and act together with neighbours
    physical:
      - Protect young trees with mesh covers or reflective mulch
    biological:
      - Conserve or release the wasp Tamarixia radiata

Cacopsylla pyri:
  role: pest
  belongs to: [Psyllid]
  common: [European pear psylla, pear psyllid, pear sucker, pear psylla]
  synonyms: [Psylla pyri]
  feeds on: [pear]
  found on: [shoot, leaf, fruit]
  shows symptom:
    - flat yellow or brown nymphs sitting in drops of honeydew on shoots, with blackened leaves and russeted fruit
  favoured by: [excess nitrogen, broad-spectrum sprays]
  managed by:
    monitoring:
      - Tap branches over a tray from late winter, then check spurs and shoot tips for yellow eggs
    cultural:
      - Limit nitrogen and pull out water shoots in early summer
    biological:
      - Conserve Anthocoris bugs and earwigs with mixed hedges and tree shelters

Trioza erytreae:
  role: pest
  belongs to: [Psyllid]
  common: [African citrus psyllid, African citrus triozid]
  feeds on: [citrus]
  found on: [leaf, shoot]
  transmits: [Candidatus Liberibacter africanus, Candidatus Liberibacter asiaticus]
  shows symptom:
    - young leaves covered in bumps on top, each matching an open pit underneath that holds a flat nymph
  favoured by: [mild weather, high humidity]
  managed by:
    monitoring:
      - Check new flush for pitted leaves and orange eggs, and hang yellow sticky traps
      - Report finds to the plant health service where the pest is not yet known
    cultural:
      - Plant certified trees raised under insect-proof screen
      - Cut off and destroy infested flush, and remove neglected citrus nearby
    biological:
      - Conserve the wasp Tamarixia dryi

Bactericera cockerelli:
  role: pest
  belongs to: [Psyllid]
  common: [potato psyllid, tomato-potato psyllid, tomato psyllid, TPP]
  synonyms: [Paratrioza cockerelli]
  feeds on: [potato, tomato, pepper, eggplant]
  found on: [leaf]
  transmits: [Candidatus Liberibacter solanacearum]
  shows symptom:
    - white sugar-like grains on leaves, with flat green nymphs and stalked yellow eggs underneath
    - upright, cupped top leaves with yellow or purple edges
  favoured by: [warm weather, volunteer plants]
  managed by:
    monitoring:
      - Set yellow sticky traps at field edges and check the undersides of middle leaves
      - Report finds to the plant health service where the pest is not yet known
    cultural:
      - Use clean transplants and remove volunteer potatoes, nightshades and boxthorn
    physical:
      - Cover small plantings with fine insect mesh
    biological:
      - Conserve predatory bugs, lacewings and the wasp Tamarixia triozae

Nilaparvata lugens:
  role: pest
  common: [brown planthopper, BPH, rice brown planthopper]
  feeds on: [rice]
  found on: [stem]
  transmits: [Rice grassy stunt virus]
  shows symptom:
    - brown hoppers massed at the stem base in a closed canopy, with circles of dried, collapsed plants from heading onwards
  favoured by: [warm weather]
  managed by:
    cultural:
      - Change resistant varieties from time to time, as local populations adapt to them

Sogatella furcifera:
  role: pest
  common: [white-backed planthopper, whitebacked planthopper, WBPH]
  feeds on: [rice]
  found on: [stem, leaf]
  shows symptom:
    - hoppers with a white stripe down the back between the wing bases, on young plants turning orange-yellow
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Check young crops after storm fronts and monsoon winds, which carry migrants in

Laodelphax striatellus:
  role: pest
  common: [small brown planthopper, smaller brown planthopper, SBPH]
  synonyms: [Laodelphax striatella]
  feeds on: [rice, wheat, barley, maize, oat]
  found on: [stem, leaf, ear]
  transmits: [Rice stripe virus]
  shows symptom:
    - very small hoppers with two black stripes on the face, the males with a black back, on seedlings and heads
  favoured by: [mild winter, weeds]
  managed by:
    cultural:
      - Time rice sowing so that seedlings miss the hoppers leaving ripening wheat and barley

Nephotettix virescens:
  role: pest
  common: [green rice leafhopper, green leafhopper, GLH, green paddy leafhopper]
  synonyms: [Nephotettix impicticeps]
  feeds on: [rice]
  found on: [leaf]
  transmits: [Rice tungro bacilliform virus]
  shows symptom:
    - bright green hoppers on the upper leaf blades, the males with black wing tips
  favoured by: [continuous cropping, excess nitrogen]
  managed by:
    cultural:
      - Grow resistant varieties, plant at the same time as neighbours and plough in stubble after harvest

Empoasca fabae:
  role: pest
  common: [potato leafhopper, PLH]
  feeds on: [potato, alfalfa, bean, soybean, groundnut, apple, grape]
  found on: [leaf]
  shows symptom:
    - yellow wedge-shaped patches at leaf tips, or brown upturned edges, with tiny lime-green hoppers underneath
  managed by:
    cultural:
      - Grow glandular-haired resistant alfalfa, and cut an infested stand early if it is nearly ready

Amrasca biguttula:
  role: pest
  common: [cotton jassid, cotton leafhopper, okra leafhopper, two-spot cotton leafhopper]
  synonyms: [Amrasca devastans, Empoasca devastans, Amrasca biguttula biguttula]
  feeds on: [cotton, okra, eggplant, sunflower, potato]
  found on: [leaf]
  shows symptom:
    - leaf edges that yellow, curl down and turn brick red, with pale green hoppers bearing a black dot on each wing
  favoured by: [high humidity, excess nitrogen]
  managed by:
    monitoring:
      - Report finds to the plant health service where the pest is not yet known
    cultural:
      - Grow hairy-leaved varieties and sow early

Dalbulus maidis:
  role: pest
  common: [corn leafhopper, maize leafhopper]
  feeds on: [maize]
  found on: [leaf, seedling]
  transmits: [Spiroplasma kunkelii]
  shows symptom:
    - straw-coloured hoppers with two black dots between the eyes, gathered in the whorl
  favoured by: [continuous cropping, volunteer plants]
  managed by:
    cultural:
      - Keep a maize-free period, sow within a short window across the district and choose stunt-tolerant hybrids

Cicadulina mbila:
  role: pest
  common: [maize leafhopper, African maize leafhopper]
  feeds on: [maize, wheat, sugarcane, pearl millet, barley, oat]
  found on: [leaf, seedling]
  transmits: [Maize streak virus]
  shows symptom:
    - tiny yellowish hoppers with dark stripes along the wings and two dots on the head, on young plants with finely streaked leaves
  favoured by: [weeds, continuous cropping]
  managed by:
    cultural:
      - Sow streak-resistant maize early, away from older cereals and grassland

Homalodisca vitripennis:
  role: pest
  common: [glassy-winged sharpshooter, GWSS]
  synonyms: [Homalodisca coagulata]
  feeds on: [grape, citrus, almond, peach, plum, avocado]
  found on: [stem, shoot, leaf]
  transmits: [Xylella fastidiosa]
  shows symptom:
    - large dark brown hoppers with clear wings on stems, dripping fluid that dries to a chalky white film
    - eggs laid side by side in a green blister under the leaf
  favoured by: [mild winter]
  managed by:
    monitoring:
      - Trap along vineyard edges next to citrus, and report finds where the pest is not yet known
    cultural:
      - Inspect nursery plants for egg masses before moving them

Scaphoideus titanus:
  role: pest
  common: [American grapevine leafhopper]
  synonyms: [Scaphoideus littoralis]
  feeds on: [grape]
  found on: [leaf, shoot]
  transmits: [Candidatus Phytoplasma vitis]
  shows symptom:
    - whitish jumping nymphs with two black dots at the tail end, under leaves near the trunk
  managed by:
    monitoring:
      - Check basal leaves and suckers from late spring, and report finds where the pest is not yet known
    cultural:
      - Remove trunk suckers, destroy prunings that carry eggs and grub up abandoned or wild vines nearby

Philaenus spumarius:
  role: pest
  common: [meadow spittlebug, common froghopper, meadow froghopper, cuckoo spit]
  feeds on: [olive, grape, almond, cherry, strawberry, alfalfa]
  found on: [shoot, stem, leaf]
  transmits: [Xylella fastidiosa]
  shows symptom:
    - blobs of white froth on stems and leaf joints in spring, each hiding a soft yellow-green nymph
  favoured by: [weeds]
  managed by:
    monitoring:
      - Count froth masses on ground plants in spring, then sweep the trees for adults as the ground cover dries
    cultural:
      - Where Xylella is a threat, till or closely mow the ground cover in spring before the nymphs become adults
      - Remove suckers, whose soft growth draws the adults
    physical:
      - Keep nursery plants under insect-proof mesh

Lycorma delicatula:
  role: pest
  common: [spotted lanternfly, SLF]
  feeds on: [grape, apple, peach]
  found on: [trunk, stem, shoot]
  shows symptom:
    - groups of large insects with black-spotted grey wings and red hindwings on trunks, with heavy honeydew and sooty mould
    - grey mud-like egg masses on bark and posts, hatching into black or red nymphs with white spots
  managed by:
    monitoring:
      - Check vineyard edges and tree of heaven in late summer, and report finds where the pest is not yet known
    cultural:
      - Remove nearby tree of heaven, and inspect vehicles and materials for egg masses before moving them
    physical:
      - Scrape off and crush egg masses in winter
      - Fit funnel traps to trunks or enclose vine rows in netting

Nezara viridula:
  role: pest
  common: [southern green stink bug, green vegetable bug, southern green shieldbug]
  belongs to: [Stink bug]
  feeds on: [soybean, bean, cowpea, pigeon pea, tomato, pepper, cotton, okra, maize, rice, sorghum]
  found on: [pod, fruit, seed]
  shows symptom:
    - plain green shield-shaped adults with a row of tiny pale dots behind the shoulders, and dark nymphs with white spots
  managed by:
    biological:
      - Conserve the egg wasp Trissolcus basalis and Trichopoda flies

Halyomorpha halys:
  role: pest
  common: [brown marmorated stink bug, BMSB]
  synonyms: [Halyomorpha mista]
  belongs to: [Stink bug]
  feeds on: [apple, pear, peach, cherry, grape, tomato, pepper, soybean, maize, bean]
  found on: [fruit, pod, seed]
  shows symptom:
    - marbled brown shield-shaped insects with white bands on the feelers, on fruit with sunken, corky spots
  managed by:
    monitoring:
      - Set pheromone traps along borders near woods and buildings, and report finds where the pest is not yet known
    physical:
      - Close orchards with exclusion netting soon after flowering
    biological:
      - Conserve the samurai wasp Trissolcus japonicus where it occurs

Euschistus heros:
  role: pest
  common: [Neotropical brown stink bug]
  belongs to: [Stink bug]
  feeds on: [soybean, cotton, bean, sunflower]
  found on: [pod, seed]
  shows symptom:
    - brown shield-shaped insects with sharp shoulder spines and a pale crescent on the back, on poorly filled pods
  favoured by: [crop residue]
  managed by:
    biological:
      - Conserve or release Telenomus podisi when the first eggs are laid

Bagrada hilaris:
  role: pest
  common: [bagrada bug, painted bug]
  synonyms: [Bagrada cruciferarum]
  belongs to: [Stink bug]
  feeds on: [cabbage, oilseed rape, radish]
  found on: [seedling, leaf, pod]
  shows symptom:
    - small black insects with orange and white marks, often paired end to end, on leaves with white starburst patches
    - seedlings that wilt or lose their growing point and form no head or several small ones
  favoured by: [hot weather, dry weather]
  managed by:
    monitoring:
      - Check seedlings and the soil around them in the warm part of the day from emergence
    cultural:
      - Set out sturdy transplants instead of sowing direct, and cultivate to destroy eggs in the soil

Eurygaster integriceps:
  role: pest
  common: [sunn pest, sunn bug, senn pest]
  feeds on: [wheat, barley]
  found on: [ear, seed, stem]
  shows symptom:
    - white, empty ears and shrivelled grains with a dark pinprick in a pale patch, giving weak, sticky dough
    - broad brown insects with a shield covering the whole back, and green eggs in two rows on leaves
  favoured by: [warm weather, dry weather]
  managed by:
    monitoring:
      - Count adults in a frame as they arrive from the hills in spring, then count nymphs as the grain fills
    cultural:
      - Grow early-ripening varieties and harvest as soon as the crop is ready
    biological:
      - Keep trees and flowering margins that shelter Trissolcus egg wasps

Anasa tristis:
  role: pest
  common: [squash bug]
  feeds on: [squash, watermelon, melon, cucumber]
  found on: [leaf, stem, fruit]
  shows symptom:
    - yellow-speckled leaves that wilt and turn dark and crisp, with flat grey-brown insects at the plant base
    - clusters of shiny bronze eggs between the veins under leaves, hatching into grey nymphs
  favoured by: [crop residue, warm weather]
  managed by:
    monitoring:
      - Check leaf undersides for eggs and the base of plants for adults from planting onwards
    cultural:
      - Destroy vines and leftover fruit after harvest, and rotate away from cucurbits
    physical:
      - Keep young plants under row covers until flowering
      - Crush the eggs, and lay boards overnight to collect the bugs that hide beneath

Thripidae:
  role: pest
  common: [thrips, thunderfly]
  shows symptom:
    - silvery or bronzed patches on leaves or petals, speckled with tiny black droppings
    - tiny, slender yellow or brown insects running about in flowers and folded leaves
    - distorted young leaves and scarred, russeted fruit
  favoured by: [warm weather, dry weather, weeds, broad-spectrum sprays]
  managed by:
    monitoring:
      - Tap flowers and shoot tips over white paper and look for moving specks with a hand lens
      - Hang blue or yellow sticky traps just above the crop and check them weekly
    cultural:
      - Start with clean plants, away from older infested crops, and clear weeds before planting
      - Keep plants well watered and avoid excess nitrogen
    physical:
      - Use reflective mulch outdoors and very fine mesh on greenhouse vents
    biological:
      - Conserve Orius bugs and predatory mites by avoiding broad-spectrum sprays

Frankliniella occidentalis:
  role: pest
  common: [western flower thrips, WFT]
  feeds on: [pepper, tomato, cucumber, eggplant, strawberry, lettuce, bean, cotton, peach, grape]
  found on: [flower, leaf, fruit]
  transmits: [Tomato spotted wilt virus, Maize chlorotic mottle virus]
  shows symptom:
    - flecked, browning petals full of slender amber insects, followed by bronzed fruit or pale halo spots on the skin
  favoured by: [greenhouse cultivation]
  managed by:
    biological:
      - Under cover, release Neoseiulus cucumeris or Amblyseius swirskii early and add Orius bugs at flowering

Thrips tabaci:
  role: pest
  common: [onion thrips, tobacco thrips]
  feeds on: [onion, cabbage, cotton, tobacco, cucumber, tomato]
  found on: [leaf, bulb]
  transmits: [Iris yellow spot virus, Tomato spotted wilt virus]
  shows symptom:
    - silvery-white streaks and withered leaf tips, with pale larvae hidden between the leaves at the neck
    - rough brown blisters on the leaves inside a head
  favoured by: [hot weather]
  managed by:
    monitoring:
      - Part the youngest onion leaves to count larvae, starting beside ripening cereals or cut alfalfa
    cultural:
      - Remove volunteer onions and cull piles, and mulch with straw

Thrips palmi:
  role: pest
  common: [melon thrips]
  feeds on: [eggplant, cucumber, melon, watermelon, squash, pepper, bean, potato, cowpea]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - silvering and bronzing that spread from the midrib and veins, with pale yellow insects and scarred, bent fruit
  favoured by: [greenhouse cultivation]
  managed by:
    monitoring:
      - Report finds to the plant health service where the pest is not yet known

Scirtothrips dorsalis:
  role: pest
  common: [chilli thrips, yellow tea thrips, chili thrips]
  feeds on: [pepper, tea, mango, citrus, grape, strawberry, blueberry, groundnut, cotton]
  found on: [shoot, leaf, bud, fruit]
  shows symptom:
    - young leaves curled upwards and crinkled, with brown scars along the veins underneath
    - a ring of grey, corky scarring around the fruit stalk
  managed by:
    monitoring:
      - Check the newest leaves at each flush, and report finds where the pest is not yet known
    biological:
      - Release Amblyseius swirskii before damage builds up

Megalurothrips sjostedti:
  role: pest
  common: [bean flower thrips, legume flower thrips, cowpea flower thrips]
  synonyms: [Taeniothrips sjostedti]
  feeds on: [cowpea, bean, pigeon pea, groundnut]
  found on: [flower, bud]
  shows symptom:
    - flower buds that brown and drop, leaving stalks without pods, with shiny black insects inside the blooms
  managed by:
    cultural:
      - Sow tolerant varieties early and intercrop with maize or sorghum

Mite:
  role: pest
  common: [plant mite]

Psyllid:
  role: pest
  common: [jumping plant louse]

Tetranychidae:
  role: pest
  belongs to: [Mite]
  common: [spider mite, red spider mite, red spider]
  found on: [leaf]
  shows symptom:
    - fine pale or yellow stippling on the upper side of leaves, which later turn bronze, dry and fall
    - tiny red, green or yellow moving dots and round eggs on the undersides of leaves
    - fine silk webbing under leaves and over shoot tips in heavy attacks
  favoured by: [hot weather, dry weather, dust, drought stress, broad-spectrum sprays]
  managed by:
    monitoring:
      - Check leaf undersides weekly with a hand lens, starting at dusty edges and hot, dry spots, and more often in a heatwave
      - Tap speckled leaves over white paper to confirm live mites, and note the faster, shiny predatory mites among them
    cultural:
      - Keep plants well watered, avoid excess nitrogen and keep dust down on nearby tracks
      - Start with clean plants, work in infested patches last and remove finished crops promptly
    physical:
      - On small plantings, bag the worst leaves and hose leaf undersides in the morning so that they dry quickly
    biological:
      - Avoid broad-spectrum sprays, which kill predatory mites, Stethorus ladybirds and pirate bugs and set off outbreaks
      - Release predatory mites suited to the crop and the mite species at the first stippling, before webbing forms

Eriophyidae:
  role: pest
  belongs to: [Mite]
  common: [eriophyid mite, gall mite, rust mite]
  shows symptom:
    - russeted or bronzed leaves, stems or fruit with no webbing and no pest visible to the naked eye
    - blisters, felty patches, small galls or distorted buds on new growth
  favoured by: [broad-spectrum sprays]
  managed by:
    monitoring:
      - Use a strong lens to look for minute worm-like mites on green tissue at the edge of the damage
      - Mark the first damaged plants and check their new growth and neighbours weekly
    cultural:
      - Use clean planting material
      - Remove and bag badly affected parts, handling infested plants last
    biological:
      - Conserve predatory mites by avoiding broad-spectrum sprays

Tetranychus urticae:
  role: pest
  common: [two-spotted spider mite, twospotted spider mite, glasshouse red spider mite, TSSM, carmine spider mite]
  synonyms: [Tetranychus cinnabarinus, Tetranychus telarius]
  feeds on: [tomato, cucumber, bean, strawberry, eggplant, pepper, melon, watermelon, squash, cotton, soybean, maize, groundnut, apple, pear, peach, almond, grape, raspberry, papaya]
  found on: [leaf]
  shows symptom:
    - yellow-green specks with a dark spot on each side, moving under webbed, stippled leaves
  favoured by: [greenhouse cultivation]
  managed by:
    biological:
      - Release Phytoseiulus persimilis on hot spots, or Neoseiulus californicus where it is hot and dry

Tetranychus evansi:
  role: pest
  common: [tomato red spider mite, red tomato spider mite]
  feeds on: [tomato, eggplant, potato, tobacco]
  found on: [leaf]
  shows symptom:
    - orange-red specks massed in dense webbing over bleached leaves, killing whole plants within weeks
  managed by:
    cultural:
      - Remove nightshade weeds and leave a break between tomato, eggplant and potato crops
    biological:
      - Do not rely on Phytoseiulus persimilis or Neoseiulus californicus, which do poorly on this species

Panonychus ulmi:
  role: pest
  common: [European red mite, fruit tree red spider mite, ERM]
  synonyms: [Metatetranychus ulmi]
  feeds on: [apple, pear, plum, peach, cherry, almond, grape]
  found on: [leaf]
  shows symptom:
    - dull bronzed leaves with little webbing, carrying dark red specks with white-based bristles
    - patches of tiny red eggs around spurs and buds in winter
  managed by:
    monitoring:
      - Check spurs for red eggs during winter pruning
    biological:
      - Bring in Typhlodromus pyri on prunings from an orchard where it is established

Panonychus citri:
  role: pest
  common: [citrus red mite]
  feeds on: [citrus]
  found on: [leaf, fruit]
  shows symptom:
    - silvery stippling on the upper side of leaves and on green fruit, with velvety dark red specks and little webbing
  managed by:
    biological:
      - Conserve Euseius predatory mites with windbreaks and ground cover that supply pollen

Mononychellus tanajoa:
  role: pest
  common: [cassava green mite, CGM]
  synonyms: [Mononychus tanajoa]
  feeds on: [cassava]
  found on: [leaf, shoot]
  shows symptom:
    - yellow pinpricks on small, misshapen top leaves, which fall to leave bare tips like candlesticks
  managed by:
    cultural:
      - Plant clean cuttings of tolerant, hairy-tipped varieties early in the rains
    biological:
      - Conserve the predatory mite Typhlodromalus aripo, which shelters in the shoot tips

Polyphagotarsonemus latus:
  role: pest
  belongs to: [Mite]
  common: [broad mite, yellow tea mite, chilli mite]
  synonyms: [Hemitarsonemus latus]
  feeds on: [pepper, eggplant, tomato, potato, bean, cucumber, cotton, tea, citrus, papaya]
  found on: [shoot, leaf, bud, fruit]
  shows symptom:
    - young leaves narrow, stiff and curled downwards, with glossy bronzed undersides and no visible pest
    - dead growing tips and corky, grey-brown skin on fruit
  favoured by: [warm weather, high humidity, greenhouse cultivation]
  managed by:
    monitoring:
      - Check the youngest leaves with a strong lens for glassy mites and eggs studded with white dots
    cultural:
      - Use clean transplants, bag the first distorted plants and handle infested rows last
    biological:
      - Release Amblyseius swirskii or Neoseiulus cucumeris early

Phytonemus pallidus:
  role: pest
  belongs to: [Mite]
  common: [cyclamen mite, strawberry mite, strawberry tarsonemid mite]
  synonyms: [Steneotarsonemus pallidus, Tarsonemus pallidus]
  feeds on: [strawberry]
  found on: [crown, leaf, flower, fruit]
  shows symptom:
    - a tight mass of stunted, crinkled, brownish leaves in the centre of the plant, with small, seedy fruit
  favoured by: [high humidity, infected planting material]
  managed by:
    monitoring:
      - Open the youngest folded leaves and look along the midrib with a strong lens
    cultural:
      - Plant certified runners, remove affected plants with their neighbours and renew old beds
    biological:
      - Release Neoseiulus cucumeris into the crowns as growth starts

Aculops lycopersici:
  role: pest
  common: [tomato russet mite, tomato rust mite]
  synonyms: [Vasates lycopersici]
  feeds on: [tomato, eggplant, potato]
  found on: [stem, leaf, fruit]
  shows symptom:
    - greasy bronze stems and papery brown leaves spreading from the base of the plant upwards
    - fruit with rough, brown, finely cracked skin
  favoured by: [hot weather, dry weather, greenhouse cultivation]
  managed by:
    cultural:
      - Remove nightshades and old plants, and clean the greenhouse and supports between crops

Phyllocoptruta oleivora:
  role: pest
  common: [citrus rust mite, citrus silver mite]
  feeds on: [citrus]
  found on: [fruit, leaf]
  shows symptom:
    - smooth rusty-brown or silvery patches on the rind, with the flesh sound inside
  favoured by: [warm weather, high humidity]
  managed by:
    monitoring:
      - From fruit set, check the rind of outer fruit out of direct sun with a lens

Aceria guerreronis:
  role: pest
  common: [coconut mite, coconut eriophyid mite, coconut perianth mite]
  synonyms: [Eriophyes guerreronis]
  feeds on: [coconut]
  found on: [fruit]
  shows symptom:
    - pale triangular patches spreading from under the cap of young nuts, turning brown, corky and cracked
  favoured by: [dry weather]
  managed by:
    cultural:
      - Clear fallen young nuts, and keep palms well fed and watered through the dry season

Meloidogyne:
  role: pest
  common: [root-knot nematode, root-knot eelworm, RKN, root knot]
  found on: [root]
  shows symptom:
    - knots and swellings that are part of the root itself and cannot be rubbed off
    - patches of stunted, yellow plants that wilt in the heat of the day although the soil is moist
    - forked roots or pimpled tubers
  favoured by: [sandy soil, warm weather, continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Dig up weak plants, wash the roots and look for galls, mapping the patches at harvest
      - Have soil and roots tested before planting, as the species decides which rotations and varieties will work
    cultural:
      - Grow resistant varieties or graft on to resistant rootstocks
      - Rotate with a poor host for the species present, such as sunn hemp or French marigold, and keep it free of weeds
      - Use clean transplants, wash soil from tools and remove old roots straight after harvest
    physical:
      - Solarise moist soil under clear plastic for several weeks in the hottest season

Meloidogyne incognita:
  role: pest
  common: [southern root-knot nematode, cotton root-knot nematode]
  feeds on: [tomato, pepper, eggplant, potato, tobacco, cotton, okra, cucumber, melon, watermelon, squash, bean, soybean, cowpea, sweet potato, carrot, lettuce, banana, coffee, papaya]
  found on: [root, tuber]
  shows symptom:
    - large galls merging along the roots, with small brown egg masses on their surface
  managed by:
    cultural:
      - Grow tomatoes with the Mi resistance gene, bearing in mind that it fails in very hot soil

Meloidogyne javanica:
  role: pest
  common: [Javanese root-knot nematode, sugarcane eelworm]
  feeds on: [tomato, eggplant, potato, tobacco, sugarcane, soybean, bean, chickpea, cucumber, melon, carrot, banana, pineapple, grape, peach]
  found on: [root, tuber]
  shows symptom:
    - thick, lumpy roots with few fine rootlets, and warty swellings on tubers
  managed by:
    cultural:
      - Rotate with cotton, which is a poor host, where this is the only root-knot species present

Globodera rostochiensis:
  role: pest
  common: [golden potato cyst nematode, golden nematode, potato cyst nematode, yellow potato cyst nematode, PCN]
  synonyms: [Heterodera rostochiensis]
  feeds on: [potato, tomato, eggplant]
  found on: [root, tuber]
  shows symptom:
    - pinhead beads on the roots that turn from white to golden yellow and then brown
    - patches of stunted, yellowing plants with small tubers
  favoured by: [continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Test soil before planting and check roots at flowering, and report finds where the pest is not yet known
    cultural:
      - Grow resistant varieties, such as those with the H1 gene, in a long rotation free of volunteer potatoes
      - Plant certified seed and avoid moving soil on machinery or in grading waste

Globodera pallida:
  role: pest
  common: [pale potato cyst nematode, white potato cyst nematode, pale cyst nematode, potato cyst nematode, PCN]
  synonyms: [Heterodera pallida]
  feeds on: [potato, tomato, eggplant]
  found on: [root, tuber]
  shows symptom:
    - pinhead beads on the roots that stay white or cream until they turn brown, with no golden stage
    - patches of stunted, yellowing plants with small tubers
  favoured by: [continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Test soil before planting and check roots at flowering, and report finds where the pest is not yet known
    cultural:
      - Choose varieties rated resistant to this species, as the H1 gene does not control it
      - Plant certified seed and avoid moving soil on machinery or in grading waste
      - Lengthen the rotation, remove volunteer potatoes and consider a trap crop of sticky nightshade

Heterodera glycines:
  role: pest
  common: [soybean cyst nematode, SCN]
  feeds on: [soybean, bean]
  found on: [root]
  shows symptom:
    - tiny white to yellow lemon-shaped beads on the roots, much smaller than nodules
    - oval patches of short, yellow plants that are slow to close the rows
  favoured by: [continuous cropping, sandy soil, alkaline soil]
  managed by:
    monitoring:
      - Dig roots about six weeks after sowing and test soil after harvest, as yield can fall with no visible signs
      - Report finds to the plant health service where the pest is not yet known
    cultural:
      - Grow resistant varieties and change the source of resistance between crops
      - Rotate with maize or small grains, and clean soil from machinery between fields

Radopholus similis:
  role: pest
  common: [burrowing nematode, banana burrowing nematode]
  feeds on: [banana, citrus, coconut, tea]
  found on: [root, crown]
  shows symptom:
    - reddish-brown to black streaks in the outer flesh of split roots, with no galls
    - fruiting plants that topple over with their short, rotten roots exposed
  favoured by: [infected planting material, continuous cropping, warm weather]
  managed by:
    monitoring:
      - Split roots lengthwise to check for red-brown streaks, and report finds where the pest is not yet known
    cultural:
      - Plant tissue-cultured stock in land kept free of hosts and volunteers for at least a year
    physical:
      - Pare suckers to clean white tissue and treat them in hot water before planting
      - Prop or tie fruiting plants to stop them toppling

Deroceras reticulatum:
  role: pest
  common: [grey field slug, gray garden slug, field slug, slug]
  synonyms: [Agriolimax reticulatus]
  feeds on: [wheat, barley, oilseed rape, lettuce, cabbage, potato, strawberry, maize, soybean, beet]
  found on: [seedling, leaf, seed, tuber, fruit]
  shows symptom:
    - ragged holes or shredded strips in leaves, with silvery slime trails
    - hollowed seeds and seedlings grazed off overnight
  favoured by: [rainy weather, mild weather, crop residue, mild winter]
  managed by:
    monitoring:
      - Lay mats or tiles on moist soil before sowing and look under them early in the morning
    cultural:
      - Prepare a fine, firm seedbed and roll after sowing, leaving no clods or open slots
      - Cultivate to bury residue and expose eggs, and water in the morning instead of the evening
    biological:
      - Conserve ground beetles, and in high-value crops use Phasmarhabditis nematodes where permitted

Pomacea canaliculata:
  role: pest
  common: [golden apple snail, channelled apple snail, channeled apple snail, apple snail, golden kuhol]
  synonyms: [Ampullaria canaliculata]
  feeds on: [rice]
  found on: [seedling, stem, leaf]
  shows symptom:
    - clusters of bright pink eggs on stems, posts and banks above the water
    - missing seedlings cut off at the base, with leaf pieces floating in the deeper water
  favoured by: [waterlogged soil, warm weather]
  managed by:
    monitoring:
      - Check low spots and inlets in the first weeks after planting, and report finds where the pest is not yet known
    cultural:
      - Transplant older, sturdy seedlings and keep the water very shallow for the first few weeks
    physical:
      - Screen water inlets, and wear gloves to collect snails and crush egg clusters
    biological:
      - Let ducks forage in the field before planting and after harvest
