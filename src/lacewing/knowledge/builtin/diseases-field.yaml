# Diseases of field and plantation crops, each with its pathogens. Model-compiled.

Rice blast:
  kind: disease
  common: [blast, leaf blast, neck blast, panicle blast, rotten neck]
  affects: [rice]
  found on: [leaf, stem, ear, seedling]
  shows symptom:
    - diamond-shaped leaf spots with pointed ends, grey-white centres and red-brown margins
    - dark rot at the neck of the panicle, which turns white and empty or snaps over
    - blackened stem nodes that break easily
  favoured by: [long leaf wetness, high humidity, mild weather, excess nitrogen, drought stress]
  managed by:
    monitoring:
      - Check leaves for diamond-shaped spots from the nursery onwards, and panicle necks at heading
    cultural:
      - Sow clean seed of a variety that resists the local blast races
      - Split nitrogen into several modest dressings
      - Keep paddies evenly flooded, since plants in dry soil are more susceptible

Pyricularia oryzae:
  role: pathogen
  synonyms: [Magnaporthe oryzae]
  causes: [Rice blast]

Rice sheath blight:
  kind: disease
  common: [sheath blight]
  affects: [rice]
  found on: [stem, leaf]
  shows symptom:
    - oval grey-green patches with brown borders on leaf sheaths just above the water line
    - bleached bands in a snakeskin pattern climbing the sheaths and leaves
    - loosely attached white then brown seed-like bodies on dying sheaths
  favoured by: [warm weather, high humidity, dense canopy, excess nitrogen, continuous cropping]
  managed by:
    monitoring:
      - Part the canopy from late tillering and inspect the sheaths at the water line
    cultural:
      - Use wider spacing or a lower seed rate to keep the canopy open
      - Avoid heavy nitrogen dressings
      - Clear weeds from bunds and remove the floating debris that gathers after puddling

Rhizoctonia root and stem rot:
  kind: disease
  common: [Rhizoctonia root rot, Rhizoctonia damping-off, sore shin, root rot]
  affects: [bean, soybean, cowpea, groundnut, cotton, beet, oilseed rape]
  found on: [root, stem, crown, seedling]
  shows symptom:
    - dry sunken red-brown cankers on the stem at the soil line
    - seedlings toppling in patches on girdled wiry stems
    - stunted yellow plants with firm brown rot of the upper taproot
  favoured by: [continuous cropping, crop residue, wounds]
  managed by:
    monitoring:
      - Dig and wash plants from the edge of thin patches and look for cankers at soil level
    cultural:
      - Sow shallowly into a well-drained seedbed that is warm enough for quick emergence
      - Rotate with small-grain cereals and let residue rot before sowing
      - Avoid throwing soil against stems and crowns when hoeing

Rhizoctonia solani:
  role: pathogen
  synonyms: [Thanatephorus cucumeris, Corticium solani]
  causes: [Rice sheath blight, Rhizoctonia root and stem rot]

Rice brown spot:
  kind: disease
  common: [brown spot, brown leaf spot, sesame leaf spot]
  affects: [rice]
  found on: [leaf, seed, seedling]
  shows symptom:
    - many evenly scattered oval brown leaf spots shaped like sesame seeds
    - older leaf spots with rounded ends, a grey centre and a yellow halo
    - dark brown spots on the husks of poorly filled grains
  favoured by: [poor nutrition, drought stress, high humidity, infected planting material]
  managed by:
    monitoring:
      - Check leaves on the poorest and driest ground first, and test the soil where spots are common
    cultural:
      - Correct shortages of nitrogen, potassium and silicon
      - Sow clean seed of a resistant variety
      - Keep the water supply steady

Bipolaris oryzae:
  role: pathogen
  synonyms: [Cochliobolus miyabeanus, Helminthosporium oryzae, Drechslera oryzae]
  causes: [Rice brown spot]

Rice bacterial blight:
  kind: disease
  common: [bacterial leaf blight, bacterial blight, rice bacterial leaf blight, BLB, kresek]
  affects: [rice]
  found on: [leaf, seedling]
  shows symptom:
    - yellow to straw-coloured stripes with wavy edges running down the leaf margins from the tip
    - milky or amber beads of ooze on young leaf lesions in the morning
    - young transplants wilting and dying with rolled grey-green leaves
  favoured by: [warm weather, wind-driven rain, high humidity, excess nitrogen, wounds]
  managed by:
    monitoring:
      - After storms, stand a cut streaked leaf in clear water and look for cloudy ooze
    cultural:
      - Grow a variety that resists the local strains
      - Avoid excess nitrogen and do not clip seedling tips at transplanting
      - Plough in stubble and ratoons and keep water from diseased fields out of nurseries

Xanthomonas oryzae pv. oryzae:
  role: pathogen
  common: [Xoo]
  synonyms: [Xanthomonas campestris pv. oryzae]
  causes: [Rice bacterial blight]

Rice false smut:
  kind: disease
  common: [false smut, green smut]
  affects: [rice]
  found on: [ear, seed]
  shows symptom:
    - single grains replaced by velvety orange balls larger than the grain
    - powdery greenish-black balls scattered on ripening panicles
    - empty or chalky grains next to swollen spore balls
  favoured by: [rainy weather, high humidity, excess nitrogen]
  managed by:
    monitoring:
      - Look over panicles during grain filling, especially after rain at booting and flowering
    cultural:
      - Sow clean seed of a less susceptible variety, and avoid late sowing
      - Avoid heavy or late nitrogen dressings

Ustilaginoidea virens:
  role: pathogen
  synonyms: [Villosiclava virens]
  causes: [Rice false smut]

Rice tungro:
  kind: disease
  common: [tungro, rice tungro disease]
  affects: [rice]
  found on: [leaf, ear]
  shows symptom:
    - leaves turning yellow-orange from the tip downwards, often with rusty specks
    - patches of stunted plants with few tillers and mottled young leaves
    - late small panicles with mostly unfilled grains
  favoured by: [continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Check young crops weekly for green leafhoppers and patches of orange stunted plants
    cultural:
      - Grow a variety resistant to tungro or to green leafhoppers
      - Plant at the same time as neighbours and leave a rice-free break between seasons
      - Plough in infected stubble straight after harvest

Rice tungro bacilliform virus:
  role: pathogen
  common: [RTBV]
  causes: [Rice tungro]

Rice tungro spherical virus:
  role: pathogen
  common: [RTSV]
  causes: [Rice tungro]

Rice grassy stunt:
  kind: disease
  common: [grassy stunt]
  affects: [rice]
  found on: [leaf, shoot]
  shows symptom:
    - severely stunted grass-like tufts with very many thin upright tillers
    - short narrow yellow-green leaves with small rusty spots
    - dwarfed clumps that stay alive but produce few or no panicles
  favoured by: [continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Tap plant bases weekly for brown planthoppers and look for tufted dwarf plants
    cultural:
      - Grow a variety resistant to brown planthopper
      - Plant at the same time as neighbours and plough in stubble after harvest

Rice grassy stunt virus:
  role: pathogen
  common: [RGSV]
  causes: [Rice grassy stunt]

Rice stripe:
  kind: disease
  common: [rice stripe disease]
  affects: [rice]
  found on: [leaf, ear, seedling]
  shows symptom:
    - broken yellow-white stripes running along the leaf veins
    - pale youngest leaves that stay folded, then twist, droop and die
    - deformed empty panicles that barely emerge from the sheath
  favoured by: [mild winter, weeds]
  managed by:
    monitoring:
      - Check nurseries for small brown planthoppers as nearby wheat and barley ripen
    cultural:
      - Grow a resistant variety
      - Time transplanting to miss the planthopper flight from winter cereals
    physical:
      - Raise seedlings under insect-proof net

Rice stripe virus:
  role: pathogen
  common: [RSV]
  causes: [Rice stripe]

Maize grey leaf spot:
  kind: disease
  common: [grey leaf spot, gray leaf spot, corn gray leaf spot, corn grey leaf spot, maize gray leaf spot, GLS, Cercospora leaf spot, corn Cercospora leaf spot]
  affects: [maize]
  found on: [leaf]
  shows symptom:
    - narrow rectangular tan to grey leaf lesions with straight sides bounded by the veins
    - small tan spots with yellow halos on the lower leaves that lengthen into blunt-ended strips
    - matchstick-shaped leaf lesions that look opaque against the light and turn silvery grey in humid weather
    - parallel blocky lesions merging to kill whole leaves from the bottom of the plant upwards after tasselling
  favoured by: [warm weather, high humidity, long leaf wetness, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Check lower leaves weekly from just before tasselling, starting in humid hollows and fields that grew maize last season
      - Record whether lesions reach the ear leaf and above before grain fill ends, since those leaves feed the grain
    cultural:
      - Choose a hybrid or variety rated resistant to grey leaf spot for the next sowing
      - Rotate to a broadleaf crop for a year, or two where residue stays on the surface
      - Bury or compost infected stover after harvest where erosion is not a risk
      - Test stalks in badly blighted fields and harvest weak stands first, before they lodge

Cercospora zeae-maydis:
  role: pathogen
  causes: [Maize grey leaf spot]

Cercospora zeina:
  role: pathogen
  causes: [Maize grey leaf spot]

Northern corn leaf blight:
  kind: disease
  common: [northern leaf blight, turcicum leaf blight, northern maize leaf blight, maize leaf blight, corn leaf blight, sorghum leaf blight, NCLB, NLB]
  affects: [maize, sorghum]
  found on: [leaf]
  shows symptom:
    - long cigar-shaped grey-green to tan leaf lesions with tapered ends, about as long as a finger
    - a few large elliptical lesions that cross the veins, usually starting on the lower leaves
    - dark olive sooty spores making the middle of large leaf lesions look dirty in damp weather
    - long lesions merging until whole leaves look grey and scorched as if by frost
  favoured by: [mild weather, long leaf wetness, high humidity, rainy weather, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Look for cigar-shaped lesions weekly from before tasselling, especially after mild spells with rain or heavy dew
      - Record whether lesions reach the ear leaf by silking, since early infection costs the most yield
    cultural:
      - Choose a hybrid or variety with good resistance to northern leaf blight for the next sowing
      - Rotate away from maize and sorghum for a year, or two under reduced tillage
      - Chop and bury infected residue after harvest where erosion is not a risk
      - Avoid late sowings beside older infected crops

Exserohilum turcicum:
  role: pathogen
  synonyms: [Setosphaeria turcica, Helminthosporium turcicum]
  causes: [Northern corn leaf blight]

Maize rust:
  kind: disease
  rank: group
  common: [corn rust, maize leaf rust, corn leaf rust, leaf rust]
  belongs to: [Rust]
  affects: [maize]
  found on: [leaf]
  shows symptom:
    - small raised orange to cinnamon-brown pustules that burst through the leaf surface
    - rusty powder that rubs off the leaf blade onto a finger
    - pale leaf flecks that swell into blisters and turn brown-black late in the season
    - long leaf blades crowded with pustules yellowing and drying early
  favoured by: [high humidity, long leaf wetness]
  managed by:
    monitoring:
      - Check both sides of leaves weekly from before tasselling, rubbing spots to see whether rusty powder comes off
      - Tell common rust (brown, on both leaf sides) from the more damaging southern rust (orange, mainly on the upper side)
    cultural:
      - Choose a hybrid resistant to the rust found locally, since resistance to one kind does not cover the other
      - Sow early so that grain is filling before wind-borne spores build up
      - Where maize grows all year, remove volunteers and avoid sowing beside older rusted crops
      - Harvest badly rusted fields first, since leaf loss weakens the stalks

Common maize rust:
  kind: disease
  common: [common rust, common corn rust, corn common rust, maize common rust, common rust of maize]
  belongs to: [Maize rust]
  affects: [maize]
  found on: [leaf]
  shows symptom:
    - elongated cinnamon-brown to brick-red powdery pustules on both sides of the leaf
    - scattered oblong pustules fringed with torn leaf skin
    - bands of brown pustules across leaves that were infected in the whorl
    - oblong pustules splitting open and turning black as the leaf ages
  favoured by: [cool weather, mild weather, high humidity, long leaf wetness]
  managed by:
    monitoring:
      - Watch young leaves of sweet corn, seed crops and late sowings most closely in cool damp spells
    cultural:
      - Choose sweet corn and inbred lines with partial resistance, since single resistance genes can fail
      - Avoid overhead irrigation that leaves the whorls and foliage wet overnight

Puccinia sorghi:
  role: pathogen
  synonyms: [Puccinia maydis]
  causes: [Common maize rust]

Southern maize rust:
  kind: disease
  common: [southern rust, southern corn rust, corn southern rust, polysora rust]
  belongs to: [Maize rust]
  affects: [maize]
  found on: [leaf, stem]
  shows symptom:
    - tiny round orange pustules densely packed on the upper leaf surface, with few underneath
    - orange pustules spreading to leaf sheaths and husks in hot humid weather
    - rings of dark covered pustules around older orange ones
    - orange-dusted leaves dying quickly, followed by weak stalks and light grain
  favoured by: [warm weather, hot weather, high humidity, long leaf wetness]
  managed by:
    monitoring:
      - Follow regional rust alerts and check the middle and upper canopy every few days in hot humid weather
    cultural:
      - Choose a hybrid rated specifically for southern rust
      - Use an earlier-maturing hybrid where southern rust arrives late in most seasons

Puccinia polysora:
  role: pathogen
  causes: [Southern maize rust]

Southern corn leaf blight:
  kind: disease
  common: [southern leaf blight, maydis leaf blight, southern maize leaf blight, maize leaf blight, corn leaf blight, SCLB]
  affects: [maize]
  found on: [leaf]
  shows symptom:
    - many short oblong tan leaf spots with red-brown borders and rounded ends
    - fingernail-length lesions between the veins with slightly uneven sides
    - lower leaves speckled with merging tan spots and drying out
  favoured by: [warm weather, high humidity, long leaf wetness, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Check lower leaves weekly in warm wet weather from knee height onwards
    cultural:
      - Grow a resistant hybrid
      - Rotate with a broadleaf crop and bury infected residue

Bipolaris maydis:
  role: pathogen
  synonyms: [Cochliobolus heterostrophus, Helminthosporium maydis]
  causes: [Southern corn leaf blight]

Maize tar spot:
  kind: disease
  common: [tar spot, corn tar spot]
  affects: [maize]
  found on: [leaf]
  shows symptom:
    - raised shiny black specks on both sides of the leaf that do not rub off
    - black leaf dots ringed by a tan halo like a fish eye
    - black-speckled leaves and husks drying early during grain fill
  favoured by: [mild weather, long leaf wetness, high humidity, crop residue, overhead irrigation]
  managed by:
    monitoring:
      - Rub black leaf specks with a wet finger to tell fixed tar spots from insect droppings
    cultural:
      - Grow a partially resistant hybrid
      - Irrigate less often so that leaves stay dry for longer
      - Harvest badly affected fields early, before stalks lodge

Phyllachora maydis:
  role: pathogen
  causes: [Maize tar spot]

Common maize smut:
  kind: disease
  common: [corn smut, maize smut, common smut, boil smut, huitlacoche]
  affects: [maize]
  found on: [ear, stem, leaf, flower]
  shows symptom:
    - swollen silvery-white galls replacing kernels on the ear
    - fleshy galls on stalks and tassels that burst to release black powder
    - rows of small hard warty blisters on leaves
  favoured by: [wounds, excess nitrogen, warm weather, drought stress]
  managed by:
    monitoring:
      - Look for galls on ears and stalks after hail or poor pollination
    cultural:
      - Grow a less susceptible hybrid and avoid excess nitrogen
      - Avoid injuring plants when hoeing or cultivating
    physical:
      - In small plots, cut out and remove galls before they burst

Mycosarcoma maydis:
  role: pathogen
  synonyms: [Ustilago maydis, Ustilago zeae]
  causes: [Common maize smut]

Maize Fusarium ear rot:
  kind: disease
  common: [Fusarium ear rot, corn Fusarium ear rot, Fusarium kernel rot, ear rot, cob rot]
  affects: [maize]
  found on: [ear, seed]
  shows symptom:
    - white to pale pink cottony mould on scattered kernels across the ear
    - white streaks radiating from the top of kernels in a starburst
    - tan rotten kernels around insect tunnels in the ear
  favoured by: [hot weather, drought stress, wounds]
  managed by:
    monitoring:
      - Peel back husks before harvest and have mouldy lots tested for fumonisins before use as food or feed
    cultural:
      - Grow a resistant hybrid and limit caterpillar damage to the ears
      - Harvest promptly and dry the grain quickly
    physical:
      - Sort out mouldy and broken kernels and keep them out of food and feed

Fusarium verticillioides:
  role: pathogen
  synonyms: [Fusarium moniliforme, Gibberella moniliformis]
  causes: [Maize Fusarium ear rot]

Aspergillus ear and kernel rot:
  kind: disease
  common: [Aspergillus ear rot, aflatoxin contamination, yellow mould, yellow mold, ear rot]
  affects: [maize, groundnut]
  found on: [ear, pod, seed]
  shows symptom:
    - powdery olive-green mould on and between kernels, often at the ear tip
    - yellow-green dusty mould on seeds inside cracked pods
    - dull shrivelled kernels that turn mouldy in store
  favoured by: [hot weather, drought stress, wounds]
  managed by:
    monitoring:
      - Have the harvest tested for aflatoxin after a hot dry season, since clean-looking kernels can carry it
    cultural:
      - Sow on time and irrigate or conserve soil moisture during kernel filling
      - Dry the harvest quickly, off bare ground, and keep it dry in store
    physical:
      - Sort out mouldy and damaged kernels and keep them out of food and feed

Aspergillus flavus:
  role: pathogen
  causes: [Aspergillus ear and kernel rot]

Maize streak:
  kind: disease
  common: [maize streak disease, corn streak]
  affects: [maize]
  found on: [leaf]
  shows symptom:
    - fine broken cream to yellow streaks along the veins over the whole leaf
    - small round pale spots at the base of the youngest leaves, with older leaves still green
    - stunted streaked plants with small poorly filled ears
  favoured by: [continuous cropping, weeds, volunteer plants, warm weather]
  managed by:
    monitoring:
      - Check young plants for streaks and leafhoppers, starting at grassy field edges
    cultural:
      - Grow a streak-resistant variety
      - Sow early, together with neighbours, and away from older cereal crops
      - Clear grass weeds before sowing and pull out infected plants at thinning

Maize streak virus:
  role: pathogen
  common: [MSV]
  causes: [Maize streak]

Maize lethal necrosis:
  kind: disease
  common: [corn lethal necrosis, maize lethal necrosis disease, MLN, MLND]
  affects: [maize]
  found on: [leaf, ear]
  shows symptom:
    - yellow-mottled leaves drying from the margins in towards the midrib
    - young whorl leaves dying on mottled plants before tasselling
    - husks drying early over small ears with few or no kernels
  favoured by: [continuous cropping, infected planting material, volunteer plants]
  managed by:
    monitoring:
      - Check young crops weekly for mottling and report suspected cases where the disease is not yet known
    cultural:
      - Sow certified seed of a tolerant hybrid, never grain from an affected crop
      - Agree a maize-free period with neighbours and rotate with legumes
      - Pull out and destroy infected plants early

Maize chlorotic mottle virus:
  role: pathogen
  common: [MCMV]
  causes: [Maize lethal necrosis]

Corn stunt:
  kind: disease
  common: [maize stunt, corn stunt disease, achaparramiento]
  affects: [maize]
  found on: [leaf, stem, ear]
  shows symptom:
    - broad whitish-yellow stripes spreading from the base of young leaves
    - stunted plants with short internodes and reddened leaf tips and margins
    - several small ears on one stalk with loose or missing kernels
  favoured by: [warm weather, continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Look in the whorls for pale leafhoppers from emergence, well before symptoms appear
    cultural:
      - Grow a tolerant hybrid
      - Destroy volunteer maize and keep a maize-free period between seasons
      - Sow within a short window and away from older infected crops

Spiroplasma kunkelii:
  role: pathogen
  common: [corn stunt spiroplasma]
  causes: [Corn stunt]

Stewart's wilt:
  kind: disease
  common: [Stewart's bacterial wilt, Stewart's disease, Stewart's leaf blight, bacterial wilt of maize, bacterial wilt of corn, bacterial wilt]
  affects: [maize]
  found on: [leaf, stem, seedling]
  shows symptom:
    - long pale green to yellow leaf streaks with wavy edges, starting from beetle feeding scratches
    - seedlings wilting and dying with brown cavities in the stalk base
    - yellow slime oozing from the veins of a cut stalk
  favoured by: [mild winter]
  managed by:
    monitoring:
      - Check seedlings for flea beetles and streaks, especially after a mild winter
      - Report suspected cases where the disease is not yet known
    cultural:
      - Sow certified seed of a resistant hybrid, above all for sweet corn
      - Clear grass weeds that shelter flea beetles around the field

Pantoea stewartii:
  role: pathogen
  synonyms: [Erwinia stewartii]
  causes: [Stewart's wilt]

Cereal stem rust:
  kind: disease
  common: [stem rust, wheat stem rust, black rust, black stem rust]
  belongs to: [Rust]
  affects: [wheat, barley]
  found on: [stem, leaf, ear]
  shows symptom:
    - long brick-red pustules with ragged torn edges on stems and leaf sheaths
    - rough black pustules on ripening straw
    - rusted stems breaking over, with shrivelled grain in the ears
  favoured by: [warm weather, long leaf wetness, volunteer plants]
  managed by:
    monitoring:
      - Check stems from ear emergence and report pustules on varieties rated resistant
    cultural:
      - Sow an early-maturing variety that resists current races
      - Destroy volunteer cereals and remove common barberry near fields

Puccinia graminis f. sp. tritici:
  role: pathogen
  causes: [Cereal stem rust]

Cereal yellow rust:
  kind: disease
  common: [yellow rust, stripe rust, wheat yellow rust, wheat stripe rust, barley stripe rust]
  belongs to: [Rust]
  affects: [wheat, barley]
  found on: [leaf, ear]
  shows symptom:
    - bright yellow powdery pustules lined up in stripes between the leaf veins
    - distinct yellow patches of dusty-leaved plants in the field in spring
    - yellow spore powder inside the chaff of the ears
  favoured by: [cool weather, long leaf wetness, mild winter, volunteer plants, excess nitrogen]
  managed by:
    monitoring:
      - Walk crops weekly from tillering for yellow patches, including resistant varieties since races change
    cultural:
      - Grow several varieties with different, currently effective resistance
      - Destroy volunteer cereals well before sowing

Puccinia striiformis:
  role: pathogen
  synonyms: [Puccinia glumarum]
  causes: [Cereal yellow rust]

Wheat leaf rust:
  kind: disease
  common: [brown rust, wheat brown rust, leaf rust]
  belongs to: [Rust]
  affects: [wheat]
  found on: [leaf]
  shows symptom:
    - small round orange-brown pustules scattered at random over the upper leaf surface
    - flag leaves dusted with orange-brown powder and drying early
    - smooth black dots under ageing rusted leaves
  favoured by: [mild weather, long leaf wetness, mild winter, volunteer plants]
  managed by:
    monitoring:
      - Check the top three leaves weekly from stem extension to grain filling
    cultural:
      - Grow a variety that resists current races
      - Destroy volunteer wheat and avoid very early autumn sowing

Puccinia triticina:
  role: pathogen
  synonyms: [Puccinia recondita f. sp. tritici]
  causes: [Wheat leaf rust]

Septoria tritici blotch:
  kind: disease
  common: [Septoria leaf blotch, wheat Septoria, speckled leaf blotch, STB]
  affects: [wheat]
  found on: [leaf]
  shows symptom:
    - long tan leaf blotches dotted with rows of tiny black specks
    - straight-sided yellow then brown patches between the veins of lower leaves
    - speckled dead areas merging and climbing to the flag leaf after rain
  favoured by: [rainy weather, mild weather, long leaf wetness, crop residue, mild winter]
  managed by:
    monitoring:
      - Check each leaf layer with a hand lens from stem extension, remembering that symptoms lag infection by weeks
    cultural:
      - Grow a variety with a high resistance rating
      - Avoid very early autumn sowing and over-thick stands
      - Rotate crops and bury infected stubble

Zymoseptoria tritici:
  role: pathogen
  synonyms: [Septoria tritici, Mycosphaerella graminicola]
  causes: [Septoria tritici blotch]

Fusarium head blight:
  kind: disease
  common: [Fusarium ear blight, head scab, wheat scab, scab, FHB]
  affects: [wheat, barley, oat]
  found on: [ear, seed]
  shows symptom:
    - bleached spikelets on part of an otherwise green ear
    - pink to salmon-orange mould at the base of the spikelets
    - shrivelled chalky white or pink grains
  favoured by: [rainy weather, warm weather, high humidity, crop residue]
  managed by:
    monitoring:
      - Look for bleached spikelets about three weeks after a wet flowering period
      - Have grain from affected fields tested for mycotoxins before use as food or feed
    cultural:
      - Avoid sowing after maize, or chop and bury its residue first
      - Grow moderately resistant varieties with different flowering dates
    physical:
      - Clean out light shrivelled grain and store affected lots dry and apart

Fusarium graminearum:
  role: pathogen
  synonyms: [Gibberella zeae]
  causes: [Fusarium head blight]

Fusarium culmorum:
  role: pathogen
  causes: [Fusarium head blight]

Cereal powdery mildew:
  kind: disease
  common: [wheat powdery mildew, barley powdery mildew, cereal mildew]
  belongs to: [Powdery mildew]
  affects: [wheat, barley, oat]
  found on: [leaf, stem, ear]
  shows symptom:
    - fluffy white cushions on lower leaf blades and sheaths that scrape off
    - older grey-brown felt on leaves studded with tiny black dots
    - green islands under mildew patches on yellowing leaves
  favoured by: [mild weather, high humidity, excess nitrogen, dense canopy, volunteer plants]
  managed by:
    monitoring:
      - Part lush sheltered stands from tillering and check the lower leaves
    cultural:
      - Grow a resistant variety or a variety mixture
      - Avoid excess nitrogen and high seed rates, and destroy volunteer cereals

Blumeria graminis:
  role: pathogen
  synonyms: [Erysiphe graminis]
  causes: [Cereal powdery mildew]

Take-all:
  kind: disease
  common: [wheat take-all, take-all root rot]
  affects: [wheat, barley]
  found on: [root, crown, stem]
  shows symptom:
    - blackened brittle roots on plants that pull up easily
    - patches of stunted plants ripening early with empty white ears
    - shiny black coating on the stem base under the leaf sheaths
  favoured by: [continuous cropping, alkaline soil, poor nutrition, volunteer plants, mild winter]
  managed by:
    monitoring:
      - Dig and wash roots from stunted patches, especially in second and third cereal crops
    cultural:
      - Grow a broadleaf break crop kept free of grass weeds and volunteer cereals
      - Sow second wheats late into a firm seedbed
      - Correct phosphorus and manganese shortages and avoid liming just before wheat

Gaeumannomyces tritici:
  role: pathogen
  synonyms: [Gaeumannomyces graminis var. tritici]
  causes: [Take-all]

Barley net blotch:
  kind: disease
  common: [net blotch]
  affects: [barley]
  found on: [leaf, seedling]
  shows symptom:
    - fine dark brown lines crossing in a net pattern within long leaf lesions
    - dark brown oval leaf spots surrounded by yellowing
    - brown-streaked leaves withering from the tip
  favoured by: [crop residue, long leaf wetness, mild weather, continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Hold lower leaves to the light from tillering to look for netting
    cultural:
      - Sow clean seed of a resistant variety
      - Avoid barley after barley and destroy stubble and volunteers

Pyrenophora teres:
  role: pathogen
  synonyms: [Drechslera teres, Helminthosporium teres]
  causes: [Barley net blotch]

Barley yellow dwarf:
  kind: disease
  common: [yellow dwarf, BYD, oat red leaf]
  affects: [barley, wheat, oat]
  found on: [leaf]
  shows symptom:
    - leaves turning bright yellow or red-purple from the tip downwards
    - saucer-shaped patches of dwarfed plants with stiff upright leaves
    - small poorly filled ears on short discoloured tillers
  favoured by: [mild winter, volunteer plants, weeds]
  managed by:
    monitoring:
      - Check young crops for aphids from emergence for as long as the weather stays mild
    cultural:
      - Delay autumn sowing until aphid flights decline, and sow spring crops early
      - Destroy volunteer cereals and grass weeds several weeks before sowing
      - Grow a tolerant or resistant variety

Barley yellow dwarf virus:
  role: pathogen
  common: [BYDV]
  causes: [Barley yellow dwarf]

Sorghum anthracnose:
  kind: disease
  common: [sorghum red leaf blight, anthracnose stalk rot, red stalk rot]
  belongs to: [Anthracnose]
  affects: [sorghum]
  found on: [leaf, stem, ear]
  shows symptom:
    - oval straw-centred leaf spots with red or purple borders and bristly black dots
    - long red to purple lesions on the leaf midrib
    - marbled red and white pith in split stalks below the head
  favoured by: [warm weather, rainy weather, high humidity, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Check leaves and midribs from booting, using a hand lens to find the black bristles
    cultural:
      - Sow clean seed of a resistant variety
      - Rotate with a broadleaf crop, bury residue and remove wild sorghums

Colletotrichum sublineola:
  role: pathogen
  synonyms: [Colletotrichum sublineolum]
  causes: [Sorghum anthracnose]

Pearl millet downy mildew:
  kind: disease
  common: [green ear, green ear disease, millet downy mildew, bajra downy mildew]
  belongs to: [Downy mildew]
  affects: [pearl millet]
  found on: [leaf, ear, seedling]
  shows symptom:
    - heads turned partly or wholly into a mass of twisted green leafy growths
    - yellowing that spreads from the leaf base, with white down underneath in the morning
    - stunted pale plants with many tillers and no grain
  favoured by: [high humidity, rainy weather, continuous cropping, crop residue]
  managed by:
    monitoring:
      - Look under pale leaves in the early morning during the first month after sowing
    cultural:
      - Sow clean seed of a resistant variety and change hybrids every few seasons
      - Pull out and bury infected plants as soon as they show
      - Sow with the first good rains and rotate with other crops

Sclerospora graminicola:
  role: pathogen
  causes: [Pearl millet downy mildew]

Sugarcane red rot:
  kind: disease
  common: [red rot]
  affects: [sugarcane]
  found on: [stem, leaf]
  shows symptom:
    - red flesh crossed by white patches inside split stalks, with a sour smell
    - long red lesions on leaf midribs
    - upper leaves yellowing and withering above shrunken hollow stalks
  favoured by: [infected planting material, waterlogged soil, rainy weather, wounds, continuous cropping]
  managed by:
    monitoring:
      - Split stalks with withering tops lengthwise and look for red tissue with white bands
    cultural:
      - Plant healthy setts of a resistant variety and reject any with red cut ends
      - Dig out diseased stools and do not ratoon an affected crop
      - Improve drainage and rotate before replanting

Colletotrichum falcatum:
  role: pathogen
  synonyms: [Glomerella tucumanensis, Physalospora tucumanensis]
  causes: [Sugarcane red rot]

Sugarcane smut:
  kind: disease
  common: [whip smut, cane smut]
  affects: [sugarcane]
  found on: [shoot, stem]
  shows symptom:
    - a long black whip growing from the top of the stalk
    - silvery skin on the shoot tip peeling to release sooty spores
    - grassy stools of thin stalks with narrow upright leaves
  favoured by: [hot weather, dry weather, infected planting material]
  managed by:
    monitoring:
      - Walk seed cane and young ratoons regularly to look for whips
    cultural:
      - Plant a resistant variety from a disease-free nursery
      - Plough out badly affected fields instead of ratooning them
    physical:
      - Cover whips with a bag before cutting them, then dig out the stool

Sporisorium scitamineum:
  role: pathogen
  synonyms: [Ustilago scitaminea]
  causes: [Sugarcane smut]

Sugarcane mosaic:
  kind: disease
  common: [sugarcane mosaic disease, cane mosaic]
  affects: [sugarcane, maize, sorghum]
  found on: [leaf]
  shows symptom:
    - elongated islands of dark green on a paler green or yellow leaf blade
    - streaky mottling clearest at the base of the youngest leaves
    - pale stunted plants with thin stalks
  favoured by: [infected planting material, weeds]
  managed by:
    monitoring:
      - Inspect the base of young leaves for mottling, above all in seed cane
    cultural:
      - Grow a resistant variety and start cane from virus-tested stock
      - Remove infected stools from nurseries and clear grass weeds nearby

Sugarcane mosaic virus:
  role: pathogen
  common: [SCMV]
  causes: [Sugarcane mosaic, Maize lethal necrosis]

Bean angular leaf spot:
  kind: disease
  common: [angular leaf spot, angular leaf spot of bean, ALS]
  affects: [bean]
  found on: [leaf, pod, stem, seed]
  shows symptom:
    - angular grey to brown leaf spots with straight edges bounded by the small veins
    - tiny dark bristles like grey felt under the leaf spots in humid weather, with no rusty powder
    - blocky brown spots merging as leaves turn yellow and drop early from the bottom upwards
    - round to oval red-brown pod spots with darker borders, flat or barely sunken
  favoured by: [mild weather, high humidity, long leaf wetness, rainy weather, crop residue, infected planting material, continuous cropping]
  managed by:
    monitoring:
      - Check lower leaves weekly from before flowering, more often when wet and dry spells alternate
      - Look under angular spots with a hand lens for dark bristles, which rust and bacterial blight lack
    cultural:
      - Sow clean seed of a locally resistant variety and do not save seed from spotted pods
      - Leave two years between bean crops and sow away from older infected plots
      - Bury or thoroughly compost bean straw after harvest and pull out volunteers
      - Space plants so that leaves dry quickly, and stay out of the crop while it is wet

Pseudocercospora griseola:
  role: pathogen
  synonyms: [Phaeoisariopsis griseola, Isariopsis griseola]
  causes: [Bean angular leaf spot]

Bean rust:
  kind: disease
  common: [common bean rust, French bean rust, runner bean rust, bean leaf rust, leaf rust]
  belongs to: [Rust]
  affects: [bean]
  found on: [leaf, pod]
  shows symptom:
    - small round red-brown pustules on both sides of the leaflets, often each ringed by a yellow halo
    - rust-coloured powder that rubs off raised dots on the leaf underside
    - tiny pale leaf blisters that burst open brown and turn black late in the season
    - leaflets peppered with pustules yellowing, curling and dropping before the pods fill
  favoured by: [mild weather, long leaf wetness, high humidity, overhead irrigation, crop residue, volunteer plants, dense canopy]
  managed by:
    monitoring:
      - Turn over lower leaves weekly from before flowering to pod fill, since early infection costs the most yield
      - Wipe spots with white tissue, which picks up brown powder from rust but not from leaf spots
    cultural:
      - Grow a variety that resists the local rust races and avoid sowing beside older rusted beans
      - Space or stake plants for airflow, and water at the base or early enough for leaves to dry
      - Bury bean residue after harvest, destroy volunteers and rotate away from beans for two years
    physical:
      - In small plots, remove the first rusted leaves and clean stakes before using them again

Uromyces appendiculatus:
  role: pathogen
  synonyms: [Uromyces phaseoli]
  causes: [Bean rust]

Bean anthracnose:
  kind: disease
  common: [bean pod spot]
  belongs to: [Anthracnose]
  affects: [bean]
  found on: [pod, leaf, stem, seed, seedling]
  shows symptom:
    - round sunken pod cankers with dark raised rims and pink ooze in wet weather
    - brick-red to black streaks along the veins on the leaf underside
    - dark sunken spots on seeds and seed leaves
  favoured by: [cool weather, rainy weather, wind-driven rain, infected planting material, crop residue]
  managed by:
    monitoring:
      - Check the veins under leaves and young pods after cool wet spells
    cultural:
      - Sow certified seed of a resistant variety
      - Bury residue and leave two or three years between bean crops
      - Stay out of the crop while it is wet

Colletotrichum lindemuthianum:
  role: pathogen
  synonyms: [Glomerella lindemuthiana]
  causes: [Bean anthracnose]

Bean common bacterial blight:
  kind: disease
  common: [common bacterial blight, common blight, bean blight, bacterial blight, CBB]
  affects: [bean]
  found on: [leaf, pod, seed]
  shows symptom:
    - large scorched brown leaf patches with a narrow lemon-yellow border
    - small water-soaked spots on the leaf underside that enlarge and go limp
    - greasy pod spots that turn red-brown with a yellow crust
  favoured by: [warm weather, wind-driven rain, overhead irrigation, infected planting material, crop residue]
  managed by:
    monitoring:
      - Look for water-soaked leaf spots in the week or two after storms
    cultural:
      - Sow certified seed of a tolerant variety
      - Bury residue and leave at least two years between bean crops
      - Avoid overhead watering and stay out of wet crops

Xanthomonas phaseoli pv. phaseoli:
  role: pathogen
  synonyms: [Xanthomonas axonopodis pv. phaseoli, Xanthomonas campestris pv. phaseoli]
  causes: [Bean common bacterial blight]

Bean common mosaic:
  kind: disease
  common: [bean mosaic, common mosaic]
  affects: [bean, cowpea]
  found on: [leaf, pod]
  shows symptom:
    - light and dark green leaf mosaic with dark bands along the veins
    - narrow puckered leaflets with edges rolled downwards
    - stunted mottled plants with few short pods
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Check the first true leaves for mosaic, which points to infected seed
    cultural:
      - Sow certified seed of a resistant variety
      - Pull out mottled seedlings early and never save seed from affected plants

Bean common mosaic virus:
  role: pathogen
  common: [BCMV]
  synonyms: [Blackeye cowpea mosaic virus]
  causes: [Bean common mosaic]

Bean golden mosaic:
  kind: disease
  common: [golden mosaic]
  affects: [bean]
  found on: [leaf, pod]
  shows symptom:
    - brilliant golden-yellow mosaic that starts along the veins of young leaves
    - stunted plants with wrinkled down-curled yellow leaflets
    - dropped flowers and twisted pods with few seeds
  favoured by: [warm weather, dry weather, continuous cropping, weeds]
  managed by:
    monitoring:
      - Check seedlings for whiteflies and yellow veins, especially as nearby soybean matures
    cultural:
      - Grow a resistant or tolerant variety
      - Sow when whiteflies are scarce and away from older soybean, cotton and tomato
      - Keep a bean-free period across the area and remove volunteers

Bean golden mosaic virus:
  role: pathogen
  common: [BGMV]
  causes: [Bean golden mosaic]

Soybean rust:
  kind: disease
  common: [Asian soybean rust, soya bean rust, soya rust, ASR]
  belongs to: [Rust]
  affects: [soybean]
  found on: [leaf]
  shows symptom:
    - tiny volcano-shaped pustules shedding beige spores on the leaf underside
    - small angular tan to red-brown specks crowding the lower leaves
    - rapid yellowing and leaf fall from the bottom upwards during pod fill
  favoured by: [long leaf wetness, mild weather, rainy weather, volunteer plants, dense canopy]
  managed by:
    monitoring:
      - Follow regional alerts and check under lower leaves with a hand lens from canopy closure
    cultural:
      - Sow an early-maturing variety at the start of the season, with resistance where available
      - Keep a soybean-free period and destroy volunteers and nearby kudzu

Phakopsora pachyrhizi:
  role: pathogen
  causes: [Soybean rust]

Soybean frogeye leaf spot:
  kind: disease
  common: [frogeye leaf spot, frog-eye leaf spot]
  affects: [soybean]
  found on: [leaf, pod, seed]
  shows symptom:
    - round grey leaf spots with a thin red-purple rim and no yellow halo
    - dark fuzz in the centre of spots on the underside of upper leaves
    - slightly sunken red-brown pod spots over grey cracked seeds
  favoured by: [warm weather, high humidity, rainy weather, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Check young upper leaves from flowering after warm wet spells
    cultural:
      - Sow clean seed of a resistant variety
      - Rotate with cereals and bury infected residue

Cercospora sojina:
  role: pathogen
  causes: [Soybean frogeye leaf spot]

Soybean Phytophthora root and stem rot:
  kind: disease
  common: [Phytophthora root and stem rot, Phytophthora root rot, root rot]
  affects: [soybean]
  found on: [root, stem, seedling]
  shows symptom:
    - chocolate-brown discolouration climbing the stem from below the soil line
    - wilted plants in wet patches that keep their dead leaves attached
    - soft brown seedlings collapsing after heavy rain
  favoured by: [waterlogged soil, rainy weather, warm weather, continuous cropping]
  managed by:
    monitoring:
      - Inspect low and compacted ground a week or two after heavy rain
    cultural:
      - Choose a variety with both race-specific and partial resistance
      - Improve drainage and relieve compaction

Phytophthora sojae:
  role: pathogen
  synonyms: [Phytophthora megasperma f. sp. glycinea]
  causes: [Soybean Phytophthora root and stem rot]

Soybean mosaic:
  kind: disease
  common: [soya bean mosaic, soya mosaic]
  affects: [soybean]
  found on: [leaf, pod, seed]
  shows symptom:
    - crinkled mottled leaflets with dark green blisters along the veins
    - brown or black streaks bleeding across the seed coat from the seed scar
    - stunted plants with few flattened pods
  favoured by: [infected planting material, cool weather]
  managed by:
    monitoring:
      - Check young leaves in cool weather, since heat masks the mosaic
    cultural:
      - Sow virus-tested seed of a resistant variety
      - Avoid late sowing and pull out infected plants in seed crops

Soybean mosaic virus:
  role: pathogen
  common: [SMV]
  causes: [Soybean mosaic]

Charcoal rot:
  kind: disease
  common: [ashy stem blight, charcoal stalk rot, dry root rot]
  affects: [soybean, bean, cowpea, chickpea, groundnut, sorghum, maize, sunflower, cotton]
  found on: [root, stem, seedling]
  shows symptom:
    - countless black specks like charcoal dust under the skin of the lower stem and taproot
    - ash-grey stem bases with dry shredded tissue inside
    - plants wilting and dying early in the driest parts of the field, with leaves still attached
  favoured by: [hot weather, drought stress, dry weather, continuous cropping]
  managed by:
    monitoring:
      - Scrape and split the stem base of plants that die early in hot dry weather to look for black specks
    cultural:
      - Irrigate or conserve soil moisture from flowering to seed fill
      - Avoid overcrowding and time sowing so that seed fills before the worst drought
      - Rotate with wheat or barley and choose drought-tolerant varieties

Macrophomina phaseolina:
  role: pathogen
  synonyms: [Rhizoctonia bataticola, Sclerotium bataticola, Macrophomina phaseoli]
  causes: [Charcoal rot]

Cowpea bacterial blight:
  kind: disease
  common: [bacterial blight, cowpea bacterial canker]
  affects: [cowpea]
  found on: [leaf, stem, pod, seed]
  shows symptom:
    - water-soaked leaf dots merging into orange-tan dead patches with a yellow halo
    - cracked brown cankers on stems
    - dark greasy pod patches over shrivelled seeds
  favoured by: [warm weather, wind-driven rain, infected planting material, crop residue]
  managed by:
    monitoring:
      - Check leaf undersides for water-soaked dots after heavy rain
    cultural:
      - Sow clean seed of a resistant variety
      - Bury residue and rotate with cereals

Xanthomonas citri pv. vignicola:
  role: pathogen
  synonyms: [Xanthomonas axonopodis pv. vignicola, Xanthomonas campestris pv. vignicola]
  causes: [Cowpea bacterial blight]

Chickpea Ascochyta blight:
  kind: disease
  common: [Ascochyta blight, chickpea blight, gram blight]
  affects: [chickpea]
  found on: [leaf, stem, pod, seed]
  shows symptom:
    - round tan spots on leaflets and pods with rings of tiny black dots
    - long brown lesions that girdle stems and make them snap
    - spreading circular patches of blighted plants after cool rain
  favoured by: [cool weather, rainy weather, wind-driven rain, infected planting material, crop residue]
  managed by:
    monitoring:
      - Look for wilted tips and ringed spots one to two weeks after each rain
    cultural:
      - Sow tested seed of a resistant variety
      - Leave at least three years between chickpea crops and sow far from last season's stubble

Ascochyta rabiei:
  role: pathogen
  synonyms: [Didymella rabiei, Phoma rabiei, Mycosphaerella rabiei]
  causes: [Chickpea Ascochyta blight]

Chickpea Fusarium wilt:
  kind: disease
  common: [chickpea wilt, gram wilt]
  belongs to: [Fusarium wilt]
  affects: [chickpea]
  found on: [root, stem, leaf, seedling]
  shows symptom:
    - drooping dull green leaflets and shoot tips that dry to straw colour
    - dark brown streaks inside the split stem and taproot, with no rot outside
    - seedlings collapsing flat in patches while still green
  favoured by: [warm weather, continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Split the taproot of drooping plants and map the affected patches
    cultural:
      - Sow clean seed of a variety that resists the local race
      - Sow while the soil is cool and keep chickpea off infested land for as long as possible

Fusarium oxysporum f. sp. ciceris:
  role: pathogen
  synonyms: [Fusarium oxysporum f. sp. ciceri]
  causes: [Chickpea Fusarium wilt]

Groundnut early leaf spot:
  kind: disease
  common: [early leaf spot, peanut early leaf spot, tikka disease]
  affects: [groundnut]
  found on: [leaf, stem]
  shows symptom:
    - round brown leaflet spots with a bright yellow halo, light brown underneath
    - sparse grey spore tufts on the upper side of leaf spots
    - spotted lower leaflets falling from early in the season
  favoured by: [warm weather, long leaf wetness, crop residue, continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Check lower leaves weekly from about a month after sowing
    cultural:
      - Sow a partially resistant variety early
      - Rotate with cereals and destroy haulms and volunteers

Passalora arachidicola:
  role: pathogen
  synonyms: [Cercospora arachidicola, Mycosphaerella arachidis]
  causes: [Groundnut early leaf spot]

Groundnut late leaf spot:
  kind: disease
  common: [late leaf spot, peanut late leaf spot, tikka disease]
  affects: [groundnut]
  found on: [leaf, stem]
  shows symptom:
    - round nearly black leaflet spots with little or no yellow halo
    - rough black rings of spores under the leaf spots
    - heavy leaf fall during pod fill, leaving bare stems with dark oval lesions
  favoured by: [warm weather, long leaf wetness, high humidity, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Turn over lower leaves weekly from pegging and track leaf loss to time the harvest
    cultural:
      - Sow a partially resistant variety early
      - Rotate with cereals and destroy haulms and volunteers

Nothopassalora personata:
  role: pathogen
  synonyms: [Cercosporidium personatum, Phaeoisariopsis personata, Passalora personata, Mycosphaerella berkeleyi]
  causes: [Groundnut late leaf spot]

Groundnut rosette:
  kind: disease
  common: [groundnut rosette disease, peanut rosette, chlorotic rosette, green rosette]
  affects: [groundnut]
  found on: [leaf, shoot]
  shows symptom:
    - severely stunted bushy plants with small leaves bunched together
    - curled leaflets that are bright yellow with green islands, or unusually dark green
    - few or no pods under dwarfed plants
  favoured by: [volunteer plants, dry weather]
  managed by:
    monitoring:
      - Check young plants for black aphids and bunched yellow growth, especially in gappy stands
    cultural:
      - Grow a rosette-resistant variety
      - Sow early and densely, since aphids settle more in open stands
      - Remove volunteers and the first infected plants

Groundnut rosette virus:
  role: pathogen
  common: [GRV]
  causes: [Groundnut rosette]

Cotton bacterial blight:
  kind: disease
  common: [blackarm, cotton angular leaf spot, angular leaf spot, bacterial blight]
  affects: [cotton]
  found on: [leaf, stem, fruit, seedling]
  shows symptom:
    - angular water-soaked leaf spots that blacken and run along the main veins
    - long black cankers girdling leaf stalks and branches
    - round greasy sunken spots on bolls, with stained lint beneath
  favoured by: [warm weather, wind-driven rain, high humidity, infected planting material, crop residue]
  managed by:
    monitoring:
      - Check leaf undersides and bolls for greasy spots after storms
    cultural:
      - Sow clean delinted seed of a resistant variety
      - Shred and bury stalks after harvest and rotate crops

Xanthomonas citri pv. malvacearum:
  role: pathogen
  synonyms: [Xanthomonas axonopodis pv. malvacearum, Xanthomonas campestris pv. malvacearum, Xanthomonas citri subsp. malvacearum]
  causes: [Cotton bacterial blight]

Cotton leaf curl:
  kind: disease
  common: [cotton leaf curl disease, CLCuD, leaf curl]
  affects: [cotton]
  found on: [leaf]
  shows symptom:
    - leaves cupped up or down with thickened dark green veins
    - small cup-shaped leafy outgrowths on the veins under the leaf
    - stunted twisted plants with few bolls
  favoured by: [hot weather, weeds, volunteer plants]
  managed by:
    monitoring:
      - Check young plants for whiteflies and thickened veins, and report cases where the disease is not yet known
    cultural:
      - Sow a tolerant variety early
      - Remove ratoon cotton and weeds of the mallow family, and avoid growing okra alongside

Cotton leaf curl Multan virus:
  role: pathogen
  common: [CLCuMuV, CLCuMV]
  causes: [Cotton leaf curl]

Phoma stem canker:
  kind: disease
  common: [blackleg, canola blackleg, oilseed rape stem canker, Phoma leaf spot]
  affects: [oilseed rape, cabbage]
  found on: [leaf, stem, crown]
  shows symptom:
    - pale fawn round leaf spots peppered with tiny black dots
    - dry sunken dark-edged cankers at the stem base, blackened inside when cut across
    - cankered plants ripening early and falling over
  favoured by: [crop residue, rainy weather, mild weather, continuous cropping]
  managed by:
    monitoring:
      - Check rosette leaves for spots, and cut stem bases before harvest to see how the variety held up
    cultural:
      - Grow resistant varieties and alternate their resistance genes
      - Leave at least three years between brassica crops and sow far from last season's stubble
      - Chop and bury stubble before nearby new crops emerge

Plenodomus lingam:
  role: pathogen
  synonyms: [Leptosphaeria maculans, Phoma lingam]
  causes: [Phoma stem canker]

Sunflower downy mildew:
  kind: disease
  common: [downy mildew of sunflower]
  belongs to: [Downy mildew]
  affects: [sunflower]
  found on: [leaf, seedling, flower]
  shows symptom:
    - yellowing that spreads along the main leaf veins, with white felt beneath
    - severely dwarfed plants with thick puckered leaves
    - small heads facing straight upwards with empty seeds
  favoured by: [waterlogged soil, cool weather, rainy weather, continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Check seedlings in low spots when heavy rain follows sowing
    cultural:
      - Sow certified seed of a hybrid that resists local races
      - Choose well-drained land, lengthen the rotation and destroy volunteer and wild sunflowers

Plasmopara halstedii:
  role: pathogen
  synonyms: [Plasmopara helianthi]
  causes: [Sunflower downy mildew]

Beet Cercospora leaf spot:
  kind: disease
  common: [Cercospora leaf spot, sugar beet leaf spot, beetroot leaf spot]
  affects: [beet]
  found on: [leaf]
  shows symptom:
    - many small round ash-grey leaf spots with red-purple or brown borders
    - black pepper-like dots and silvery fuzz in the centre of the spots
    - outer leaves browning and collapsing while new ones sprout from the crown
  favoured by: [warm weather, high humidity, long leaf wetness, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Check older leaves weekly from row closure, starting next to last season's beet
    cultural:
      - Grow a resistant variety
      - Bury tops after harvest and grow beet no more than one year in three

Cercospora beticola:
  role: pathogen
  causes: [Beet Cercospora leaf spot]

Rhizomania:
  kind: disease
  common: [beet rhizomania, root madness]
  affects: [beet]
  found on: [root, leaf]
  shows symptom:
    - a dense beard of fine rootlets on a small taproot
    - storage root pinched to a wineglass shape, with brown rings inside
    - patches of pale plants with narrow upright leaves on long stalks
  favoured by: [waterlogged soil, warm weather, continuous cropping]
  managed by:
    monitoring:
      - Dig roots from pale patches for testing and report finds where the disease is not yet known
    cultural:
      - Sow a resistant variety early, on well-drained land
      - Clean soil from machinery and boots before leaving an infested field

Beet necrotic yellow vein virus:
  role: pathogen
  common: [BNYVV]
  causes: [Rhizomania]

Cassava mosaic:
  kind: disease
  common: [cassava mosaic disease, African cassava mosaic, CMD]
  affects: [cassava]
  found on: [leaf]
  shows symptom:
    - sharp yellow and green mosaic on young leaves
    - twisted narrow leaf lobes of unequal size
    - stunted plants with small crumpled leaves and few storage roots
  favoured by: [infected planting material, warm weather]
  managed by:
    monitoring:
      - Check new shoots weekly after sprouting and report cases where the disease is not yet known
    cultural:
      - Plant a resistant variety, taking cuttings only from healthy plants
      - Pull out plants that sprout with mosaic and do not move stems out of affected areas

African cassava mosaic virus:
  role: pathogen
  common: [ACMV]
  synonyms: [Begomovirus manihotis, Cassava latent virus]
  causes: [Cassava mosaic]

Sri Lankan cassava mosaic virus:
  role: pathogen
  common: [SLCMV]
  causes: [Cassava mosaic]

Cassava brown streak:
  kind: disease
  common: [cassava brown streak disease, CBSD, brown streak]
  affects: [cassava]
  found on: [leaf, stem, root, tuber]
  shows symptom:
    - dry brown corky rot inside storage roots, which may be constricted
    - feathery yellowing along the small veins of older leaves that keep their normal shape
    - brown streaks on green stems, with dieback of the tips
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Check lower leaves and slice sample roots, and report cases where the disease is not yet known
    cultural:
      - Plant virus-tested cuttings of a tolerant variety, away from infected fields
      - Pull out young infected plants and do not move stems out of affected areas
      - Harvest affected crops early, before root rot advances

Cassava brown streak virus:
  role: pathogen
  common: [CBSV]
  causes: [Cassava brown streak]

Cassava bacterial blight:
  kind: disease
  common: [bacterial blight, CBB]
  affects: [cassava]
  found on: [leaf, stem, shoot]
  shows symptom:
    - angular water-soaked leaf spots spreading into large brown scorched areas
    - drops of amber gum on stems and leaf stalks
    - wilted leaves and bare dead shoot tips standing like candlesticks
  favoured by: [rainy weather, wind-driven rain, warm weather, infected planting material]
  managed by:
    monitoring:
      - Look for angular spots and gum early in the rainy season
    cultural:
      - Plant healthy cuttings of a resistant variety and clean cutting tools between plants
      - Bury diseased debris and leave a rainy season without cassava before replanting

Xanthomonas phaseoli pv. manihotis:
  role: pathogen
  synonyms: [Xanthomonas axonopodis pv. manihotis, Xanthomonas campestris pv. manihotis]
  causes: [Cassava bacterial blight]

Black Sigatoka:
  kind: disease
  common: [black leaf streak, banana black Sigatoka, Sigatoka, banana leaf spot]
  affects: [banana]
  found on: [leaf]
  shows symptom:
    - thin red-brown to black streaks parallel to the veins, first seen on the leaf underside
    - oval leaf spots with sunken grey centres, black rims and yellow halos
    - large blackened dead leaf areas above small bunches that ripen early
  favoured by: [warm weather, rainy weather, high humidity, long leaf wetness, dense canopy]
  managed by:
    monitoring:
      - Record the youngest spotted leaf each week and report cases where the disease is not yet known
    cultural:
      - Plant resistant varieties where the market allows
      - Improve drainage and thin suckers to lower humidity
    physical:
      - Cut off spotted leaves or leaf parts regularly and stack them on the ground to rot

Pseudocercospora fijiensis:
  role: pathogen
  synonyms: [Mycosphaerella fijiensis, Paracercospora fijiensis]
  causes: [Black Sigatoka]

Banana Fusarium wilt:
  kind: disease
  common: [Panama disease, Panama wilt, tropical race 4, TR4]
  belongs to: [Fusarium wilt]
  affects: [banana]
  found on: [leaf, stem, root]
  shows symptom:
    - oldest leaves yellowing from the margins and collapsing into a skirt around the stem
    - red-brown strands inside the cut pseudostem and corm, with no staining in the fruit
    - lengthwise splits at the base of the pseudostem
  favoured by: [infected planting material, warm weather, waterlogged soil, continuous cropping]
  managed by:
    monitoring:
      - Fence off suspect plants without cutting them and report them, above all in Cavendish, which may mean tropical race 4
    cultural:
      - Plant tissue-cultured stock of a variety that resists the local race
      - Clean soil from boots, tools and vehicles at the farm gate
      - Keep suckers, soil and run-off water from leaving affected ground

Fusarium oxysporum f. sp. cubense:
  role: pathogen
  common: [Foc]
  synonyms: [Fusarium cubense]
  causes: [Banana Fusarium wilt]

Banana bunchy top:
  kind: disease
  common: [bunchy top, banana bunchy top disease, BBTD]
  affects: [banana]
  found on: [leaf, shoot]
  shows symptom:
    - short narrow upright leaves with yellow edges bunched at the top of the plant
    - dark green dots and dashes along leaf veins, hooking into the midrib
    - dwarfed suckers that never produce a bunch
  favoured by: [infected planting material, volunteer plants]
  managed by:
    monitoring:
      - Hold young leaves to the light to find dot-dash streaks and report cases where the disease is not yet known
    cultural:
      - Plant virus-tested stock and never take suckers from affected gardens
      - Destroy the whole infected mat without scattering its aphids, and remove any regrowth

Banana bunchy top virus:
  role: pathogen
  common: [BBTV]
  causes: [Banana bunchy top]

Banana Xanthomonas wilt:
  kind: disease
  common: [banana bacterial wilt, bacterial wilt, BXW]
  affects: [banana]
  found on: [leaf, stem, flower, fruit]
  shows symptom:
    - thick yellow ooze from the cut pseudostem within minutes
    - fruit ripening early and unevenly with brown-stained pulp
    - shrivelled male bud and limp yellow leaves that fold and snap
  favoured by: [wounds, infected planting material, rainy weather]
  managed by:
    monitoring:
      - Look weekly for withered male buds and report cases where the disease is not yet known
    cultural:
      - Plant only clean suckers or tissue-cultured plants
    physical:
      - Twist off the male bud with a forked stick as soon as the last hand has formed
      - Cut diseased stems at ground level and heat the blade in a fire before using it again

Xanthomonas vasicola pv. musacearum:
  role: pathogen
  synonyms: [Xanthomonas campestris pv. musacearum]
  causes: [Banana Xanthomonas wilt]

Coffee leaf rust:
  kind: disease
  common: [coffee rust, leaf rust, orange rust, roya, CLR]
  belongs to: [Rust]
  affects: [coffee]
  found on: [leaf]
  shows symptom:
    - patches of yellow-orange powder on the leaf underside that rub off on a finger
    - pale yellow oily-looking blotches on the upper leaf surface, above orange dust beneath
    - older leaf patches merging and turning brown in the centre with a powdery orange rim
    - early leaf fall that leaves bare branches dying back with unripe berries
  favoured by: [warm weather, rainy weather, long leaf wetness, high humidity, dense canopy, poor nutrition]
  managed by:
    monitoring:
      - Turn over lower and middle leaves on marked bushes every two weeks in the rains and record the share with orange powder
      - Watch heavily cropping bushes most closely and report rust on varieties thought resistant
    cultural:
      - Replant or fill gaps with varieties that still resist the local rust races
      - Prune after harvest, remove surplus suckers and thin heavy shade so that leaves dry quickly
      - Feed according to soil tests and crop load, since bushes drained by a heavy crop suffer most
      - Stump old, repeatedly defoliated bushes block by block to renew their growth

Hemileia vastatrix:
  role: pathogen
  causes: [Coffee leaf rust]

Coffee Cercospora leaf spot:
  kind: disease
  common: [brown eye spot, coffee brown eye spot, Cercospora leaf spot, berry blotch, Cercospora berry blotch, iron spot, mancha de hierro, cercosporiose]
  affects: [coffee]
  found on: [leaf, fruit, seedling]
  shows symptom:
    - round brown leaf spots with a pale grey centre and a yellow halo, like an eye
    - dry red-brown ringed spots visible on both sides of the leaf, with no orange powder beneath
    - dark sunken blotches on the sunny side of berries, which ripen early with pulp stuck to the bean
    - spotted leaves yellowing and dropping from nursery seedlings and underfed bushes
  favoured by: [poor nutrition, full sun, drought stress, high humidity, warm weather, long leaf wetness]
  managed by:
    monitoring:
      - Check nurseries, young plantings and unshaded bushes every two weeks, including berries as they swell
      - Have leaves or soil analysed where spots are common, since the disease often signals underfeeding
    cultural:
      - Correct nitrogen shortage and keep it in balance with potassium, especially in heavy crop years
      - Give nurseries and exposed bushes moderate shade
      - Mulch and control weeds to reduce drought stress, and irrigate in dry spells where possible
      - Raise well-spaced seedlings in fertile compost and water early in the day so that leaves dry

Cercospora coffeicola:
  role: pathogen
  synonyms: [Mycosphaerella coffeicola]
  causes: [Coffee Cercospora leaf spot]

Coffee Phoma leaf spot:
  kind: disease
  common: [Phoma leaf spot, coffee Phoma, Phoma leaf blight, coffee Phoma blight, mancha de Phoma, derrite, quema]
  affects: [coffee]
  found on: [leaf, shoot, flower, fruit]
  shows symptom:
    - dark brown to black blotches at the edge or tip of young leaves, looking burnt
    - young leaves curling, puckering and tearing around a dark dead patch
    - shoot tips blackening and dying back after cold wind and rain
    - flower clusters and pinhead berries turning black and drying on the branch
  favoured by: [cool weather, wind-driven rain, long leaf wetness, high humidity, wounds, excess nitrogen]
  managed by:
    monitoring:
      - Check the youngest leaves and shoot tips after cold, windy, wet spells, starting on high exposed slopes
      - Inspect flowers and pinhead berries for blackening when flowering falls in cool wet weather
    cultural:
      - Plant windbreaks or shade trees, and keep new plantings off sites exposed to cold winds
      - Avoid excess nitrogen, which produces soft shoots that are easily infected
      - Shelter nurseries from wind, avoid overwatering and plant out only unspotted seedlings
    physical:
      - Prune dead tips back to healthy wood in dry weather and remove the prunings

Phoma costarricensis:
  role: pathogen
  synonyms: [Phoma costaricensis]
  causes: [Coffee Phoma leaf spot]

Phoma tarda:
  role: pathogen
  synonyms: [Ascochyta tarda]
  causes: [Coffee Phoma leaf spot]

Coffee berry disease:
  kind: disease
  common: [CBD, green berry anthracnose]
  belongs to: [Anthracnose]
  affects: [coffee]
  found on: [fruit, flower]
  shows symptom:
    - dark sunken spots spreading quickly over green berries, with pink spores in wet weather
    - green berries dropping or hanging on the branch as black empty mummies
    - pale corky scabs on young berries
  favoured by: [cool weather, rainy weather, long leaf wetness, dense canopy]
  managed by:
    monitoring:
      - Check swelling green berries weekly in the rains and report suspected cases outside Africa
    cultural:
      - Plant resistant varieties
      - Prune to open the canopy and strip mummified and leftover berries after harvest

Colletotrichum kahawae:
  role: pathogen
  causes: [Coffee berry disease]

Cocoa black pod:
  kind: disease
  common: [black pod, black pod rot, cacao black pod, Phytophthora pod rot]
  affects: [cocoa]
  found on: [pod, fruit, trunk]
  shows symptom:
    - a firm brown patch with a sharp edge that blackens the whole pod within days
    - thin white bloom on rotting pods, with a fishy smell
    - damp bark cankers with wine-red tissue underneath
  favoured by: [rainy weather, high humidity, shade, dense canopy, ants]
  managed by:
    monitoring:
      - Inspect pods weekly in the rains, starting low on the trunk
    cultural:
      - Prune, thin heavy shade and clear drains so that pods dry quickly
      - Plant tolerant clones and harvest ripe pods often
    physical:
      - Remove diseased pods weekly and bury or compost them and old husks away from the trees

Phytophthora palmivora:
  role: pathogen
  causes: [Cocoa black pod, Palm bud rot]

Phytophthora megakarya:
  role: pathogen
  causes: [Cocoa black pod]

Cocoa witches' broom:
  kind: disease
  common: [witches' broom, cacao witches' broom]
  affects: [cocoa]
  found on: [shoot, flower, pod]
  shows symptom:
    - clusters of swollen green shoots that dry into brown brooms
    - flower cushions sprouting leafy shoots or small strawberry-shaped pods
    - tiny pink mushrooms on dead brooms and hard rotten pods in wet weather
  favoured by: [rainy weather, high humidity, warm weather]
  managed by:
    monitoring:
      - Look for brooms after each flush and report cases where the disease is not yet known
    cultural:
      - Plant or graft resistant clones and keep trees low enough to prune
    physical:
      - Cut out brooms and diseased pods in the dry season and cover them with leaf litter

Moniliophthora perniciosa:
  role: pathogen
  synonyms: [Crinipellis perniciosa, Marasmius perniciosus]
  causes: [Cocoa witches' broom]

Cocoa frosty pod rot:
  kind: disease
  common: [frosty pod, frosty pod rot, cacao frosty pod, moniliasis]
  affects: [cocoa]
  found on: [pod, fruit]
  shows symptom:
    - thick cream powdery felt spreading over brown patches on pods
    - lumpy swellings and patchy early ripening on young pods
    - heavy pods with beans rotted into a mass, later hanging as mummies
  favoured by: [rainy weather, high humidity, warm weather, dense canopy]
  managed by:
    monitoring:
      - Check young pods weekly for swellings and report cases where the disease is not yet known
    cultural:
      - Plant tolerant clones and keep trees low and open
    physical:
      - Cut off diseased pods weekly before they turn white and cover them with litter where they fall

Moniliophthora roreri:
  role: pathogen
  synonyms: [Monilia roreri, Crinipellis roreri]
  causes: [Cocoa frosty pod rot]

Cocoa swollen shoot:
  kind: disease
  common: [swollen shoot, cacao swollen shoot disease, cocoa swollen shoot disease, CSSVD]
  affects: [cocoa]
  found on: [shoot, leaf, pod, root]
  shows symptom:
    - swellings along the stems of suckers and young shoots
    - red bands along the veins of young leaves, later a yellow fern-like pattern
    - small rounded pods on thinning trees that die back over a few years
  favoured by: [infected planting material, ants]
  managed by:
    monitoring:
      - Inspect new flushes and suckers, and report suspect trees to the cocoa health service
    cultural:
      - Remove infected trees together with the neighbours around them
      - Replant with tolerant stock behind a barrier of citrus or oil palm

Cacao swollen shoot virus:
  role: pathogen
  common: [CSSV, cocoa swollen shoot virus]
  causes: [Cocoa swollen shoot]

Tea blister blight:
  kind: disease
  common: [blister blight]
  affects: [tea]
  found on: [leaf, shoot]
  shows symptom:
    - velvety white blisters under young leaves, matched by shiny dents on top
    - small translucent spots on the youngest leaves
    - tender shoots curling, browning and breaking at infected spots
  favoured by: [cool weather, high humidity, long leaf wetness, rainy weather, shade]
  managed by:
    monitoring:
      - Hold young shoots to the light at each plucking round in misty weather
    cultural:
      - Thin shade trees before the rains and pluck at shorter intervals
      - Time pruning so that regrowth comes in dry weather, and plant tolerant clones

Exobasidium vexans:
  role: pathogen
  causes: [Tea blister blight]

Palm bud rot:
  kind: disease
  common: [bud rot, coconut bud rot, oil palm bud rot]
  affects: [coconut, oil palm]
  found on: [bud, crown, leaf]
  shows symptom:
    - central spear leaf browning, bending over and pulling out easily
    - soft foul-smelling rot in the heart of the crown
    - a ring of green older fronds left around a dead centre
  favoured by: [rainy weather, high humidity, waterlogged soil, wounds]
  managed by:
    monitoring:
      - Check spear leaves regularly in the rainy season, especially on young palms
    cultural:
      - Improve drainage and plant tolerant material at the recommended spacing
    physical:
      - Cut out rotten tissue in early cases, and fell dead palms and destroy their crowns

Palm basal stem rot:
  kind: disease
  common: [basal stem rot, Ganoderma basal stem rot, oil palm basal stem rot, BSR]
  affects: [oil palm, coconut]
  found on: [trunk, root, leaf]
  shows symptom:
    - shiny red-brown bracket fungi with white rims at the base of the trunk
    - several unopened spear leaves above a skirt of collapsed older fronds
    - dry rot hollowing the trunk base until it topples
  favoured by: [continuous cropping, crop residue]
  managed by:
    monitoring:
      - Survey trunk bases and crowns twice a year and map diseased palms
    cultural:
      - Dig out and shred diseased trunks and root boles before replanting
      - Set partially resistant seedlings as far as possible from old stumps
    physical:
      - Mound soil around the base of lightly affected palms to prolong their cropping

Ganoderma boninense:
  role: pathogen
  causes: [Palm basal stem rot]

Palm lethal yellowing:
  kind: disease
  common: [lethal yellowing, coconut lethal yellowing]
  affects: [coconut, date palm]
  found on: [leaf, flower, fruit, crown]
  shows symptom:
    - sudden early drop of nuts or fruit of all sizes
    - newly opened flower stalks with blackened tips
    - fronds yellowing or browning from the oldest upwards until the crown falls and leaves a bare pole
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Watch for nut fall with blackened flowers and report suspect palms for testing
    cultural:
      - Fell infected palms promptly and do not move palms out of affected areas
      - Replant with a mix of varieties that have survived well locally

Candidatus Phytoplasma palmae:
  role: pathogen
  common: [lethal yellowing phytoplasma]
  causes: [Palm lethal yellowing]
