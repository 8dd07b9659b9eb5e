# Diseases of vegetables and fruit, each with its pathogens. Model-compiled.

Powdery mildew:
  kind: disease
  rank: group
  shows symptom:
    - white to grey powdery or felt-like patches on the leaves that can be rubbed off
    - heavily coated leaves that turn yellow or brown and wither early
  favoured by: [dense canopy]
  managed by:
    monitoring:
      - Check both sides of shaded leaves for the first small white patches
    cultural:
      - Grow resistant or less susceptible varieties where they are available
      - Keep the canopy open to light and air, and avoid excess nitrogen

Downy mildew:
  kind: disease
  rank: group
  shows symptom:
    - pale green or yellow areas on the leaves, with white, grey or purplish down in damp weather, mostly on the underside
  favoured by: [high humidity, long leaf wetness]
  managed by:
    monitoring:
      - Look for down on pale or yellow leaves early in the morning, after damp nights
    cultural:
      - Grow resistant or less susceptible varieties where they are available
      - Start with healthy seed or plants, and avoid crowding and poor drainage

Rust:
  kind: disease
  rank: group
  shows symptom:
    - yellow, orange or brown spots or pustules that shed rust-coloured, powdery spores
  favoured by: [long leaf wetness]
  managed by:
    monitoring:
      - Check both sides of the leaves for yellow, orange or brown spots after spells of dew or rain
    cultural:
      - Grow resistant or less susceptible varieties where they are available

Anthracnose:
  kind: disease
  rank: group
  shows symptom:
    - dark-edged or dark, often sunken spots that bear tiny spore cushions, pink to orange in damp weather
  favoured by: [rainy weather, high humidity, long leaf wetness]
  managed by:
    monitoring:
      - Look for new dark or sunken spots after spells of rain
    cultural:
      - Start with healthy seed or plants, of a less susceptible variety where there is one
      - Remove or bury diseased plant remains, which carry the fungus over to the next crop

Fusarium wilt:
  kind: disease
  rank: group
  common: [fusarium yellows]
  shows symptom:
    - leaves that yellow or wilt although the soil is moist, with brown staining of the water-conducting tissue inside the stem
  favoured by: [continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Split the lower stem of a wilting plant and look for brown streaks inside
    cultural:
      - Grow varieties resistant to the local race, from healthy seed or planting material
      - Clean soil from tools, boots and machines before leaving an infested field

Early blight:
  kind: disease
  common: [tomato early blight, potato early blight, Alternaria leaf blight, target spot]
  affects: [potato, tomato]
  found on: [leaf, stem, fruit, tuber]
  shows symptom:
    - dark brown, dry leaf spots with concentric rings like a target, often with a yellow halo
    - oldest, lowest leaves that develop large ringed spots, turn yellow and die, the damage moving up the plant
    - dark, oval, slightly sunken ringed patches on stems, sometimes girdling seedlings at soil level
    - black, leathery, sunken rot at the stalk end of fruit, or dark sunken patches over dry corky flesh on tubers
  favoured by: [warm weather, long leaf wetness, overhead irrigation, poor nutrition, crop residue, continuous cropping]
  managed by:
    monitoring:
      - Check the oldest leaves weekly for ringed brown spots, starting before flowering
    cultural:
      - Leave two to three years between potato or tomato crops, and clear crop remains, volunteers and nightshade weeds
      - Keep plants evenly fed and watered, by drip or early in the day, because stressed and ageing leaves are attacked first
      - On tomato, stake and mulch the plants and take off spotted lower leaves while they are dry
      - On potato, let the skins set before lifting, and harvest in dry conditions without bruising the tubers

Alternaria solani:
  role: pathogen
  causes: [Early blight]

Alternaria linariae:
  role: pathogen
  synonyms: [Alternaria tomatophila]
  causes: [Early blight]

Late blight:
  kind: disease
  common: [potato late blight, tomato late blight, potato blight, tomato blight]
  affects: [potato, tomato]
  found on: [leaf, stem, tuber, fruit]
  shows symptom:
    - large, water-soaked, grey-green to dark brown leaf blotches with a pale green border, spreading within days
    - fine white mould around the edge of dark blotches on the leaf underside in damp weather
    - dark brown to black patches on stems and leaf stalks, followed by rapid collapse of the foliage
    - firm, greasy brown patches on green fruit, or reddish-brown granular rot under the skin of tubers
  favoured by: [cool weather, mild weather, rainy weather, high humidity, long leaf wetness, infected planting material, volunteer plants]
  managed by:
    monitoring:
      - Follow local blight warnings and, in cool wet spells, check damp and sheltered parts of the crop every few days
      - Tell your adviser and neighbouring growers of an outbreak at once, as the spores travel far on the wind
    cultural:
      - Plant resistant varieties from certified seed potatoes or healthy tomato transplants, and destroy cull piles and volunteers
      - On potato, keep the ridges well earthed up, and destroy blighted tops two to three weeks before lifting
      - On tomato, keep the leaves dry with wide spacing, drip irrigation and a well-ventilated rain cover
    physical:
      - Pull and bag the first blighted plants on a dry day, and bury them deeply rather than leaving them in a heap

Phytophthora infestans:
  role: pathogen
  causes: [Late blight]

Septoria leaf spot of tomato:
  kind: disease
  common: [Septoria leaf spot, tomato Septoria leaf spot, Septoria blight]
  affects: [tomato]
  found on: [leaf, stem]
  shows symptom:
    - many small, round leaf spots with a grey or tan centre and a dark brown margin
    - tiny black dots in the pale centre of leaf spots, which have no target-like rings
    - lower leaves peppered with small spots that turn yellow, shrivel and drop, from the ground upwards
    - small pale-centred spots on stems and leaf stalks, while the fruit stays unspotted
  favoured by: [mild weather, warm weather, rainy weather, long leaf wetness, overhead irrigation, crop residue]
  managed by:
    monitoring:
      - Check the lowest leaves weekly from first fruit set, using a hand lens to find black dots in the spots
    cultural:
      - Mulch, stake and space the plants and water at the base, so that spores are not splashed onto the leaves
      - Clear or bury tomato remains and nightshade weeds, and wait at least two years before growing tomato there again
      - Work among the plants only when they are dry, and clean stakes and cages before using them again
    physical:
      - Take off spotted lower leaves early and carry them out of the crop

Septoria lycopersici:
  role: pathogen
  causes: [Septoria leaf spot of tomato]

Bacterial spot of tomato and pepper:
  kind: disease
  common: [bacterial spot, bacterial leaf spot, tomato bacterial spot, pepper bacterial spot]
  affects: [tomato, pepper]
  found on: [leaf, stem, fruit]
  shows symptom:
    - small, water-soaked leaf spots that turn dark brown and greasy-looking, without rings or black dots
    - small angular leaf spots with thin yellow halos that merge into scorched patches or tear into holes
    - raised, rough, scabby brown spots on green fruit
    - spotted leaves that turn yellow and drop, exposing the fruit to sunscald
  favoured by: [warm weather, wind-driven rain, overhead irrigation, high humidity, infected planting material, crop residue]
  managed by:
    monitoring:
      - Inspect transplants before planting, and check leaf undersides for water-soaked spots after warm storms
    cultural:
      - Use tested or hot-water-treated seed and healthy transplants; for pepper, choose varieties resistant to the local races
      - Irrigate by drip, and do not tie, prune or pick while the plants are wet
      - Bury crop remains, remove volunteers and keep tomato and pepper off the field for at least a year
    physical:
      - Discard trays with spotted seedlings, and clean trays, stakes and tools before reuse

Xanthomonas euvesicatoria:
  role: pathogen
  synonyms: [Xanthomonas campestris pv. vesicatoria, Xanthomonas axonopodis pv. vesicatoria]
  causes: [Bacterial spot of tomato and pepper]

Xanthomonas vesicatoria:
  role: pathogen
  causes: [Bacterial spot of tomato and pepper]

Xanthomonas perforans:
  role: pathogen
  synonyms: [Xanthomonas euvesicatoria pv. perforans]
  causes: [Bacterial spot of tomato and pepper]

Xanthomonas hortorum pv. gardneri:
  role: pathogen
  synonyms: [Xanthomonas gardneri]
  causes: [Bacterial spot of tomato and pepper]

Tomato mosaic:
  kind: disease
  common: [tomato mosaic disease]
  affects: [tomato, pepper]
  found on: [leaf, fruit]
  shows symptom:
    - light and dark green mottling of the leaves, with puckered or blistered dark areas, clearest on young growth
    - narrow, distorted, fern-like young leaves on pale, stunted plants
    - unevenly ripening, blotchy fruit with brown patches inside the wall
    - mottled plants that appear one after another along a row after pruning or tying
  favoured by: [infected planting material, wounds, crop residue, greenhouse cultivation]
  managed by:
    monitoring:
      - Check young leaves for mottling before handling the crop, and have suspect plants tested, as other viruses look alike
    cultural:
      - Grow resistant varieties from tested seed, because an infected plant cannot be cured
      - Wash hands and clean tools often and handle healthy plants first, as the virus spreads by touch rather than by insect vectors
      - Clear old roots and crop remains, replace strings and do not replant tomato or pepper in the same soil or substrate
    physical:
      - Bag and remove infected plants without brushing their neighbours, and do not compost them

Tomato mosaic virus:
  role: pathogen
  common: [ToMV]
  synonyms: [Tobamovirus tomatotessellati]
  causes: [Tomato mosaic]

Tomato yellow leaf curl:
  kind: disease
  common: [tomato yellow leaf curl disease, TYLCD, tomato leaf curl]
  affects: [tomato]
  found on: [leaf, shoot, flower]
  shows symptom:
    - small young leaves that cup upwards and have yellow margins
    - crumpled new leaves, yellow between the veins, without spots or mould
    - stunted, bushy plants with upright shoots and short joints
    - flowers that drop on stunted, curly-leaved plants, leaving little or no fruit
  favoured by: [warm weather, hot weather, weeds, infected planting material, continuous cropping]
  managed by:
    monitoring:
      - Track whiteflies with yellow sticky traps, and check the shoot tips weekly for curling and yellowing
      - Report suspect plants to the plant health service where the virus is not yet known
    cultural:
      - Plant resistant varieties as virus-free transplants, away from older tomato crops
      - Destroy old crops straight after harvest, control weeds and agree a tomato-free period with neighbours
    physical:
      - Raise seedlings under whitefly-proof mesh, screen greenhouse vents and lay reflective mulch in the field
      - Bag and pull out infected young plants, whiteflies and all, because they will not recover

Tomato yellow leaf curl virus:
  role: pathogen
  common: [TYLCV]
  synonyms: [Begomovirus coheni]
  causes: [Tomato yellow leaf curl]

Tomato leaf mould:
  kind: disease
  common: [tomato leaf mold, leaf mould, leaf mold, Cladosporium leaf mould]
  affects: [tomato]
  found on: [leaf]
  shows symptom:
    - olive-green to brown velvety mould on the leaf underside, beneath yellow patches
    - pale green to yellow blotches with indistinct edges on the upper side of older leaves
    - yellow leaf patches that merge and turn brown until the leaf curls and withers, often staying on the plant
    - velvety patches that begin on the lower leaves and move upwards in humid greenhouses and tunnels
  favoured by: [high humidity, greenhouse cultivation, dense canopy, mild weather, crop residue]
  managed by:
    monitoring:
      - Turn over lower leaves weekly in the dampest, least ventilated parts of the house
    cultural:
      - Ventilate, and heat at night if you can, to keep the air dry and prevent condensation
      - Space and prune plants for air flow, and water at the base in the morning
      - Grow resistant varieties, and keep checking them, as new races can overcome the resistance
    physical:
      - Bag and remove mouldy leaves, and clear all remains and wash down the house after the crop

Fulvia fulva:
  role: pathogen
  synonyms: [Passalora fulva, Cladosporium fulvum, Mycovellosiella fulva]
  causes: [Tomato leaf mould]

Pepper leaf spot:
  kind: disease
  rank: group
  common: [leaf spot of pepper, bell pepper leaf spot, chilli leaf spot, chili leaf spot]
  affects: [pepper]
  found on: [leaf]
  shows symptom:
    - scattered brown or black spots on the leaves, round or angular, sometimes with a yellow halo
    - leaf spots with a tan or grey centre and a darker rim, whose centre may fall out
    - leaf spots that merge into dead, ragged patches
    - spotted leaves that turn yellow and drop, leaving the fruit exposed to the sun
  favoured by: [warm weather, long leaf wetness, overhead irrigation, crop residue]
  managed by:
    monitoring:
      - Look closely at the spots; greasy angular ones suggest bacteria, while round pale-centred ones suggest a fungus
      - Send freshly spotted leaves to a plant clinic if the spots keep spreading, because control depends on the cause
    cultural:
      - Water at the base, space plants for air flow and stay out of the crop while it is wet
      - Start with clean seed and unspotted transplants, on land free of pepper and tomato for two years
    physical:
      - Remove badly spotted and fallen leaves, and clear or bury the remains after harvest

Bacterial speck of tomato:
  kind: disease
  common: [bacterial speck]
  affects: [tomato]
  found on: [leaf, fruit, stem]
  shows symptom:
    - tiny black specks on green fruit, only skin-deep, often with a dark green halo
    - small dark brown to black leaf spots with a broad yellow halo, after cool wet weather
    - elongated black flecks on stems and flower stalks
  favoured by: [cool weather, long leaf wetness, overhead irrigation, infected planting material]
  managed by:
    monitoring:
      - Check young leaves and green fruit for specks after cool rain
    cultural:
      - Use tested seed and healthy transplants, and rotate out of tomato for at least a year
      - Avoid overhead watering and do not handle wet plants

Pseudomonas syringae pv. tomato:
  role: pathogen
  synonyms: [Pseudomonas tomato]
  causes: [Bacterial speck of tomato]

Bacterial canker of tomato:
  kind: disease
  common: [bacterial canker, bird's-eye spot]
  affects: [tomato]
  found on: [leaf, stem, fruit]
  shows symptom:
    - leaflets that wilt on one side of the leaf, or have scorched brown margins edged with yellow
    - small raised fruit spots with a brown centre and a white halo, like a bird's eye
    - stems that split into long cankers, with yellow-brown, mealy tissue inside
  favoured by: [infected planting material, wounds, warm weather, high humidity, greenhouse cultivation]
  managed by:
    monitoring:
      - Have plants with one-sided wilt tested, and report the disease where it is regulated
    cultural:
      - Use tested seed and transplants, and bury crop remains before a break of two to three years
      - Clean knives and hands often when pruning or grafting, and work in affected rows last
    physical:
      - Bag and remove infected plants and their immediate neighbours

Clavibacter michiganensis:
  role: pathogen
  synonyms: [Clavibacter michiganensis subsp. michiganensis, Corynebacterium michiganense]
  causes: [Bacterial canker of tomato]

Fusarium wilt of tomato:
  kind: disease
  common: [tomato Fusarium wilt]
  belongs to: [Fusarium wilt]
  affects: [tomato]
  found on: [leaf, stem, root]
  shows symptom:
    - bright yellowing of the lower leaves, often on only one side of a leaf or plant
    - reddish-brown streaks running far up inside the stem, around a healthy pith
    - yellowing plants that wilt by day and recover at night, then die
  favoured by: [warm weather, acid soil, sandy soil]
  managed by:
    monitoring:
      - Map wilting plants and check their roots for nematode galls, which make the wilt worse
    cultural:
      - Graft susceptible varieties onto resistant rootstocks
      - Lime acid soil and feed with nitrate rather than ammonium nitrogen

Fusarium oxysporum f. sp. lycopersici:
  role: pathogen
  synonyms: [Fusarium lycopersici]
  causes: [Fusarium wilt of tomato]

Tomato powdery mildew:
  kind: disease
  common: [powdery mildew of tomato]
  belongs to: [Powdery mildew]
  affects: [tomato]
  found on: [leaf, stem]
  shows symptom:
    - round, white, floury patches on the upper side of the leaves
    - white powder on leaf stalks and stems, but not on the fruit
    - white-coated leaves that yellow and become dry and brittle
  favoured by: [greenhouse cultivation, mild weather]
  managed by:
    monitoring:
      - Inspect upper leaf surfaces weekly, especially near doors and vents
    cultural:
      - Clear all plants and volunteers from the house between crops
    physical:
      - Bag and remove the first mildewed leaves

Erysiphe neolycopersici:
  role: pathogen
  synonyms: [Oidium neolycopersici, Pseudoidium neolycopersici]
  causes: [Tomato powdery mildew]

Leveillula powdery mildew:
  kind: disease
  common: [pepper powdery mildew, chilli powdery mildew]
  belongs to: [Powdery mildew]
  affects: [pepper, tomato, eggplant]
  found on: [leaf]
  shows symptom:
    - yellow blotches on top of older leaves, with sparse white powder on the underside
    - leaf edges that roll upwards to show a powdery underside
    - heavy shedding of blotched leaves, leaving the fruit to scald
  favoured by: [warm weather, dry weather, greenhouse cultivation]
  managed by:
    monitoring:
      - Turn over older leaves weekly from fruit set
    cultural:
      - Clear old crops and weeds, and set new plantings away from infected ones
      - Water evenly to avoid stressing the plants

Leveillula taurica:
  role: pathogen
  synonyms: [Oidiopsis taurica, Oidiopsis sicula]
  causes: [Leveillula powdery mildew]

Tomato spotted wilt:
  kind: disease
  common: [spotted wilt]
  affects: [tomato, pepper, lettuce, groundnut, tobacco, potato, eggplant]
  found on: [leaf, shoot, fruit]
  shows symptom:
    - bronzed young leaves with many small dark spots or rings
    - concentric yellow or brown rings and blotches on the fruit
    - stunted, lopsided plants with drooping, streaked or dying shoot tips
  favoured by: [weeds, warm weather, infected planting material]
  managed by:
    monitoring:
      - Track thrips with sticky traps and have plants with rings or bronzing tested
    cultural:
      - Grow resistant varieties from virus-free transplants raised away from ornamentals
      - Clear weeds and old crops well before planting, and rogue infected young plants
    physical:
      - Use reflective mulch in the field and thrips-proof screens on nurseries

Tomato spotted wilt virus:
  role: pathogen
  common: [TSWV]
  synonyms: [Orthotospovirus tomatomaculae, Tomato spotted wilt orthotospovirus]
  causes: [Tomato spotted wilt]

Tomato chlorosis:
  kind: disease
  common: [tomato yellow leaf disorder]
  affects: [tomato, pepper, potato]
  found on: [leaf]
  shows symptom:
    - yellowing between the veins of older leaves that moves up the plant and resembles magnesium shortage
    - thick, brittle, rolled lower leaves with bronze or reddish flecks
    - fewer, smaller, late-ripening fruit on yellowed plants whose new growth looks normal
  favoured by: [warm weather, greenhouse cultivation, weeds]
  managed by:
    monitoring:
      - Track whiteflies with yellow sticky traps and have yellowed leaves tested before correcting the feed
    cultural:
      - Use virus-free transplants, and clear weeds and old crops before planting
    physical:
      - Screen nurseries and greenhouse vents against whiteflies

Tomato chlorosis virus:
  role: pathogen
  common: [ToCV]
  synonyms: [Crinivirus tomatichlorosis]
  causes: [Tomato chlorosis]

Tomato brown rugose fruit:
  kind: disease
  common: [tomato brown rugose fruit disease, rugose]
  affects: [tomato, pepper]
  found on: [leaf, fruit]
  shows symptom:
    - brown, wrinkled patches or yellow marbling on the fruit
    - mottled, blistered or narrowed young leaves, even on mosaic-resistant varieties
    - browning and drying of the calyx and fruit stalk
  favoured by: [infected planting material, wounds, greenhouse cultivation]
  managed by:
    monitoring:
      - Have suspect plants tested, and report finds where the virus is regulated or not yet known
    cultural:
      - Use tested seed and plants, of varieties bred for resistance to this virus where available
      - Keep separate clothing, tools and crates for each house, and keep bought-in fruit off the site
    physical:
      - Bag and remove infected plants and their neighbours, and clean the house thoroughly after the crop

Tomato brown rugose fruit virus:
  role: pathogen
  common: [ToBRFV]
  synonyms: [Tobamovirus fructirugosum]
  causes: [Tomato brown rugose fruit]

Blossom-end rot:
  kind: disease
  common: [blossom end rot, BER, fruit calcium deficiency]
  affects: [tomato, pepper, eggplant, watermelon, squash]
  found on: [fruit]
  shows symptom:
    - a dark, sunken, dry, leathery patch at the bottom of the fruit, opposite the stalk
    - a water-soaked tan spot at or beside the tip of half-grown green fruit
    - early-ripening fruit with flat black ends, on plants whose leaves look healthy
  favoured by: [drought stress, hot weather, excess nitrogen, acid soil]
  managed by:
    monitoring:
      - Check the tips of the first fruit and the moisture of the root zone in hot, dry spells
    cultural:
      - Water evenly and mulch, because this is a shortage of calcium in the fruit and not an infection
      - Avoid heavy ammonium feeding, salt build-up and hoeing close to the roots
      - Test the soil before planting and lime it if it is acid or low in calcium

Potato virus Y disease:
  kind: disease
  common: [potato mosaic, severe mosaic, rugose mosaic, potato tuber necrotic ringspot disease]
  affects: [potato, tobacco, pepper, tomato]
  found on: [leaf, tuber]
  shows symptom:
    - mottled, crinkled, rough leaves on stunted plants
    - dark streaks along the veins under leaves, which die and hang from the stem
    - raised or sunken brown rings and arcs on the skin of tubers
  favoured by: [infected planting material, volunteer plants, weeds, mild winter]
  managed by:
    monitoring:
      - Walk the crop early on overcast days, when mottling shows best, and test tubers kept for seed
    cultural:
      - Plant certified seed potatoes or healthy transplants, of resistant varieties where available
      - Rogue infected plants and volunteers early, before aphids fly
      - Isolate seed crops and surround them with a cereal border

Potato virus Y:
  role: pathogen
  common: [PVY]
  synonyms: [Potyvirus yituberosi]
  causes: [Potato virus Y disease]

Potato leafroll:
  kind: disease
  common: [potato leaf roll, net necrosis]
  affects: [potato]
  found on: [leaf, tuber]
  shows symptom:
    - stiff, leathery lower leaves that roll upwards and rattle when shaken
    - pale, upright top leaves rolled at the base, sometimes tinged pink or purple
    - a network of fine brown strands in the tuber flesh
  favoured by: [infected planting material, volunteer plants, mild winter]
  managed by:
    monitoring:
      - Look for rolled leaves soon after emergence, and track aphids with yellow water traps
    cultural:
      - Plant certified seed tubers and destroy volunteers
      - Rogue infected plants with their tubers, and destroy the tops of seed crops early

Potato leafroll virus:
  role: pathogen
  common: [PLRV]
  synonyms: [Potato leaf roll virus]
  causes: [Potato leafroll]

Zebra chip:
  kind: disease
  common: [zebra chip disease, papa manchada]
  affects: [potato]
  found on: [leaf, stem, tuber]
  shows symptom:
    - brown stripes and flecks throughout the tuber flesh that darken on frying
    - yellow or purple, upward-rolled top leaves that later scorch
    - swollen stem joints, zigzag growth and small tubers above ground
  favoured by: [warm weather, volunteer plants, weeds]
  managed by:
    monitoring:
      - Track psyllids with yellow sticky traps at field edges, and cut tubers from suspect plants
      - Report suspect tubers to the plant health service where the disease is not yet known
    cultural:
      - Plant certified seed tubers, and remove volunteers and nightshade weeds
    physical:
      - Cover small plantings with fine mesh to keep psyllids out

Candidatus Liberibacter solanacearum:
  role: pathogen
  common: [Lso]
  synonyms: [Candidatus Liberibacter psyllaurous]
  causes: [Zebra chip]

Potato common scab:
  kind: disease
  common: [common scab, potato scab]
  affects: [potato, beet, radish, carrot]
  found on: [tuber, root]
  shows symptom:
    - rough, corky, tan to brown scabs on the skin of tubers or roots
    - raised warts or shallow corky pits over sound flesh, with no powder inside
    - scabby tubers dug from plants with healthy foliage
  favoured by: [alkaline soil, dry weather, sandy soil, continuous cropping]
  managed by:
    monitoring:
      - Wash a sample of tubers at harvest and record which fields have scab
    cultural:
      - Keep the soil moist for the first four to six weeks after tubers begin to form
      - Plant clean seed of less susceptible varieties, and do not lime or spread fresh manure just before the crop

Streptomyces scabiei:
  role: pathogen
  synonyms: [Streptomyces scabies]
  causes: [Potato common scab]

Potato blackleg:
  kind: disease
  common: [blackleg, black leg, tuber soft rot]
  affects: [potato]
  found on: [stem, tuber]
  shows symptom:
    - inky black, slimy rot at the stem base, spreading up from the seed tuber
    - stunted, yellow, upright plants with rolled top leaves that pull up easily
    - wet, creamy, foul-smelling rot of tubers, starting at the heel end
  favoured by: [infected planting material, waterlogged soil, rainy weather, wounds]
  managed by:
    monitoring:
      - Check the stem bases of weak plants after rain, and check stores for wet patches
    cultural:
      - Plant certified whole seed tubers in well-drained soil
      - Lift in dry conditions with little bruising, and store the tubers dry, cool and ventilated

Pectobacterium atrosepticum:
  role: pathogen
  synonyms: [Erwinia carotovora subsp. atroseptica]
  causes: [Potato blackleg]

Dickeya solani:
  role: pathogen
  causes: [Potato blackleg]

Pepper anthracnose:
  kind: disease
  common: [chilli anthracnose, chili anthracnose, ripe fruit rot]
  belongs to: [Anthracnose]
  affects: [pepper]
  found on: [fruit]
  shows symptom:
    - round, sunken, water-soaked spots on green or ripe fruit
    - concentric rings of salmon-pink or black dots in fruit spots
    - spotted fruit that shrivels and turns straw-coloured
  favoured by: [warm weather, overhead irrigation, crop residue]
  managed by:
    monitoring:
      - Inspect fruit weekly in wet weather and at every picking
    cultural:
      - Mulch, irrigate by drip and rotate away from pepper and tomato for two to three years
    physical:
      - Pick off spotted fruit and carry it out of the field

Colletotrichum scovillei:
  role: pathogen
  causes: [Pepper anthracnose]

Phytophthora blight:
  kind: disease
  common: [Phytophthora crown and fruit rot, Phytophthora root rot]
  affects: [pepper, squash, cucumber, watermelon, melon, eggplant, tomato]
  found on: [crown, root, stem, fruit]
  shows symptom:
    - a dark brown to black band at the stem base, with sudden wilting of the whole plant
    - water-soaked fruit rot covered by a white film like icing sugar
    - patches of collapsed plants in low, wet parts of the field
  favoured by: [waterlogged soil, warm weather, rainy weather, continuous cropping]
  managed by:
    monitoring:
      - Check low spots for wilted plants a few days after heavy rain
    cultural:
      - Plant on well-drained raised beds, with resistant pepper varieties where available
      - Do not irrigate from ponds or ditches that drain infested fields
      - Rotate with cereals for at least three years and never dump rotten fruit on cropland

Phytophthora capsici:
  role: pathogen
  causes: [Phytophthora blight]

Phomopsis blight of eggplant:
  kind: disease
  common: [Phomopsis blight, Phomopsis fruit rot, brinjal fruit rot, aubergine blight]
  affects: [eggplant]
  found on: [fruit, leaf, stem]
  shows symptom:
    - large, pale brown, sunken fruit spots with rings of black pimples
    - round grey-brown leaf spots with pale centres and black dots
    - dry cankers that girdle the stem near the soil
  favoured by: [warm weather, rainy weather, crop residue, infected planting material]
  managed by:
    monitoring:
      - Check lower leaves, stem bases and fruit in warm wet weather
    cultural:
      - Sow seed from healthy fruit only, and leave three years between eggplant crops
    physical:
      - Remove rotting fruit and clear the remains after harvest

Diaporthe vexans:
  role: pathogen
  synonyms: [Phomopsis vexans]
  causes: [Phomopsis blight of eggplant]

Grey mould:
  kind: disease
  common: [gray mold, grey mold, Botrytis, Botrytis blight, Botrytis bunch rot, Botrytis fruit rot]
  affects: [strawberry, grape, tomato, pepper, eggplant, cucumber, squash, lettuce, cabbage, carrot, onion, bean, pea, chickpea, faba bean, sunflower, raspberry, blueberry, apple, pear, peach, cherry, plum]
  found on: [flower, fruit, leaf, stem, pod]
  shows symptom:
    - soft brown rot covered in fuzzy grey mould that gives off a dust of spores
    - browned flowers, with rot spreading from dead petals into the fruit or leaves
    - tan, grey-furred cankers at stem wounds, with wilting above them
  favoured by: [cool weather, mild weather, high humidity, long leaf wetness, dense canopy, wounds, greenhouse cultivation]
  managed by:
    monitoring:
      - Check dying flowers, wounds and ripening fruit after cool, damp spells
    cultural:
      - Space, prune and ventilate so that plants dry quickly, and avoid excess nitrogen
      - Handle produce gently and cool it soon after picking
    physical:
      - Bag and remove dead leaves and mouldy fruit, and keep fruit off the soil

Botrytis cinerea:
  role: pathogen
  synonyms: [Botryotinia fuckeliana]
  causes: [Grey mould]

White mould:
  kind: disease
  common: [white mold, Sclerotinia stem rot, Sclerotinia rot, lettuce drop, cottony rot, Sclerotinia head rot]
  affects: [bean, soybean, pea, chickpea, faba bean, groundnut, alfalfa, oilseed rape, sunflower, safflower, lettuce, cabbage, carrot, potato, tomato, pepper, eggplant, cucumber, melon, squash, tobacco]
  found on: [stem, crown, pod, fruit, flower, root]
  shows symptom:
    - fluffy, cotton-white mould on soft, watery rot of stems, pods or heads
    - hard black bodies like mouse droppings on or inside rotted stems
    - bleached, shredding stem sections, with wilting above them
  favoured by: [cool weather, long leaf wetness, high humidity, dense canopy, continuous cropping]
  managed by:
    monitoring:
      - Look under the canopy for white mould from flowering or row closure onwards
    cultural:
      - Use wider rows and moderate nitrogen, and avoid frequent irrigation during flowering
      - Rotate with cereals for several years, control broad-leaved weeds and sow clean seed
    physical:
      - In small plantings, remove diseased plants before the black bodies drop to the soil

Sclerotinia sclerotiorum:
  role: pathogen
  synonyms: [Whetzelinia sclerotiorum]
  causes: [White mould]

Verticillium wilt:
  kind: disease
  common: [Verticillium, potato early dying]
  affects: [tomato, potato, eggplant, pepper, cotton, okra, sunflower, safflower, strawberry, raspberry, olive, lettuce, cucumber, melon, watermelon, peach, cherry, plum, almond, avocado, cocoa]
  found on: [leaf, stem, root, shoot]
  shows symptom:
    - yellow wedges or blotches at the margins of lower leaves that turn brown and dry
    - gradual wilting or dieback of one side of a plant or of single branches
    - tan to dark flecks or streaks inside the lower stem or wood, without slime
  favoured by: [mild weather, continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Have wilted stems tested, and test the soil before planting a susceptible perennial crop
    cultural:
      - Use healthy plants of resistant varieties or rootstocks
      - Rotate with cereals for several years, and do not plant orchards after potato, tomato or cotton
    physical:
      - In hot climates, solarise moist soil under clear plastic before planting

Verticillium dahliae:
  role: pathogen
  causes: [Verticillium wilt]

Ralstonia bacterial wilt:
  kind: disease
  common: [bacterial wilt, southern bacterial wilt, potato brown rot, brown rot, Granville wilt]
  affects: [tomato, potato, eggplant, pepper, tobacco, groundnut, banana]
  found on: [stem, root, tuber, leaf]
  shows symptom:
    - sudden wilting of the whole plant while its leaves are still green
    - milky threads that stream from a cut stem hung in clear water
    - a brown ring inside the stem or tuber that oozes creamy slime
  favoured by: [hot weather, warm weather, waterlogged soil, infected planting material, wounds, continuous cropping]
  managed by:
    monitoring:
      - Hang a cut stem base in a glass of water and watch for milky streaming
      - Report suspect plants to the plant health service where the disease is regulated or not yet known
    cultural:
      - Use certified planting material, with resistant varieties or rootstocks where available
      - Rotate with cereals, and keep soil, tools and water from infested fields away from clean ones
    physical:
      - Remove wilted plants with their roots and tubers

Ralstonia solanacearum:
  role: pathogen
  synonyms: [Pseudomonas solanacearum, Burkholderia solanacearum]
  causes: [Ralstonia bacterial wilt]

Ralstonia pseudosolanacearum:
  role: pathogen
  causes: [Ralstonia bacterial wilt]

Damping-off:
  kind: disease
  common: [damping off, Pythium damping-off, Pythium root rot, seedling blight]
  affects: [tomato, pepper, eggplant, tobacco, cabbage, oilseed rape, radish, cucumber, melon, watermelon, squash, lettuce, onion, carrot, beet, bean, soybean, cowpea, pea, chickpea, alfalfa, cotton, okra, maize, wheat, papaya]
  found on: [seedling, root, seed]
  shows symptom:
    - seedlings that topple over at a pinched, water-soaked part of the stem at soil level
    - patches where seeds rot and fail to come up
    - soft brown roots whose outer layer slips off, leaving a thin core
  favoured by: [waterlogged soil, high humidity, dense canopy, greenhouse cultivation]
  managed by:
    monitoring:
      - Check seedbeds daily for gaps and fallen seedlings
    cultural:
      - Sow thinly and not too deep, in well-drained soil warm enough for quick emergence
      - Use clean trays, fresh growing medium and clean water, and avoid overwatering
    physical:
      - Solarise or steam nursery soil, and keep trays off the ground

Pythium:
  role: pathogen
  causes: [Damping-off]

Southern blight:
  kind: disease
  common: [southern stem rot, Sclerotium rot, collar rot, white mold of peanut]
  affects: [groundnut, tomato, pepper, eggplant, potato, tobacco, bean, soybean, cowpea, chickpea, beet, carrot, onion, sweet potato, sunflower, melon, watermelon, apple]
  found on: [stem, crown, fruit, pod, root]
  shows symptom:
    - fans of coarse white threads on the stem base and nearby soil
    - round tan to brown bodies like mustard seeds at the base of the plant
    - sudden wilting in hot weather, with brown rot girdling the stem at soil level
  favoured by: [hot weather, high humidity, crop residue, dense canopy, acid soil]
  managed by:
    monitoring:
      - Check the bases of wilted plants in hot, humid weather
    cultural:
      - Rotate with maize or other cereals, and plough crop remains in deeply
      - Avoid throwing soil or dead leaves against the stems when weeding
    physical:
      - Remove diseased plants with the soil around them, and solarise infested beds

Athelia rolfsii:
  role: pathogen
  synonyms: [Sclerotium rolfsii, Agroathelia rolfsii, Corticium rolfsii]
  causes: [Southern blight]

Pierce's disease:
  kind: disease
  common: [Pierce disease, Pierce's disease of grapevine]
  affects: [grape]
  found on: [leaf, shoot, fruit]
  shows symptom:
    - leaf margins that scorch inwards in late summer behind a yellow or red band
    - bare leaf stalks left on the cane like matchsticks after the blades fall
    - islands of green bark on brown canes, with shrivelled bunches
  favoured by: [mild winter, hot weather, drought stress, infected planting material]
  managed by:
    monitoring:
      - Track sharpshooters and spittlebugs, have scorched vines tested and report finds where the disease is not yet known
    cultural:
      - Plant certified vines, of resistant varieties where the disease is established
    physical:
      - Remove vines that stay infected, and host weeds along the vineyard edge

Olive quick decline:
  kind: disease
  common: [olive quick decline syndrome, OQDS, olive leaf scorch]
  affects: [olive]
  found on: [leaf, shoot]
  shows symptom:
    - brown, scorched leaf tips that spread until the whole leaf dries
    - scattered dead twigs and branches high in the canopy, with dry leaves still attached
    - dieback of the whole crown, with weak suckers from the base
  favoured by: [mild winter, weeds, infected planting material]
  managed by:
    monitoring:
      - Report scorched, declining trees to the plant health service for testing
    cultural:
      - Plant certified trees of resistant varieties such as Leccino, and do not move plants out of infected zones
      - Mow or till the ground cover in spring, while spittlebugs are still nymphs
    physical:
      - Remove infected trees as the plant health service directs

Citrus variegated chlorosis:
  kind: disease
  common: [CVC, amarelinho]
  affects: [citrus]
  found on: [leaf, fruit]
  shows symptom:
    - yellow patches between leaf veins, with raised, gummy brown spots beneath them
    - clusters of very small, hard fruit that colours early
    - stunted trees with a thin canopy and dying twigs
  favoured by: [warm weather, drought stress, infected planting material]
  managed by:
    monitoring:
      - Have suspect branches tested, and report finds where the disease is not yet known
    cultural:
      - Plant certified trees from insect-proof nurseries
    physical:
      - Remove infected young trees, and cut newly affected limbs of older ones well below the symptoms

Xylella leaf scorch:
  kind: disease
  common: [bacterial leaf scorch, almond leaf scorch, plum leaf scald, coffee leaf scorch]
  affects: [almond, plum, cherry, blueberry, coffee]
  found on: [leaf, shoot]
  shows symptom:
    - scorched leaf tips and margins, often with a yellow band next to the green tissue
    - leaf scorch that starts on one branch and spreads further each summer
    - twig dieback and falling yields over several years
  favoured by: [mild winter, drought stress, infected planting material]
  managed by:
    monitoring:
      - Have scorched leaves tested, as salt and drought look alike, and report finds where the disease is not yet known
    cultural:
      - Plant certified stock and never propagate from affected plants
    physical:
      - Remove confirmed infected plants, and manage the weeds on which spittlebugs and sharpshooters breed

Xylella fastidiosa:
  role: pathogen
  common: [Xylella]
  causes: [Pierce's disease, Olive quick decline, Citrus variegated chlorosis, Xylella leaf scorch]

Clubroot:
  kind: disease
  common: [club root, finger and toe]
  affects: [cabbage, oilseed rape, radish]
  found on: [root]
  shows symptom:
    - swollen, club-shaped or spindle-shaped roots that later rot
    - plants with thickened roots that wilt on warm days and recover at night
    - patches of stunted, yellow or purplish plants in wet ground
  favoured by: [acid soil, waterlogged soil, warm weather, continuous cropping]
  managed by:
    monitoring:
      - Dig up wilting plants near gateways and in wet patches, and inspect the roots
    cultural:
      - Lime acid soil and improve drainage
      - Use resistant varieties within a long rotation free of brassica crops and weeds
      - Raise transplants in clean medium, and clean soil off boots and machines

Plasmodiophora brassicae:
  role: pathogen
  causes: [Clubroot]

Black rot of brassicas:
  kind: disease
  common: [black rot, cabbage black rot, black rot of crucifers]
  affects: [cabbage, radish, oilseed rape]
  found on: [leaf, stem]
  shows symptom:
    - yellow V-shaped patches at the leaf edge, pointing inwards
    - blackened veins within yellow or papery brown leaf patches
    - a black ring inside the cut stem
  favoured by: [warm weather, wind-driven rain, overhead irrigation, infected planting material, crop residue]
  managed by:
    monitoring:
      - Check leaf margins in the seedbed and after warm rain
    cultural:
      - Use tested or hot-water-treated seed, and do not clip or handle wet transplants
      - Bury crop remains and leave three years free of brassica crops and weeds

Xanthomonas campestris pv. campestris:
  role: pathogen
  causes: [Black rot of brassicas]

Alternaria leaf spot of brassicas:
  kind: disease
  common: [dark leaf spot, Alternaria leaf spot, dark leaf and pod spot, Alternaria blight]
  affects: [cabbage, oilseed rape, radish]
  found on: [leaf, pod, flower]
  shows symptom:
    - round, brown to sooty black spots with concentric rings on older leaves
    - ringed leaf spots with a yellow halo whose papery centre falls out
    - black spots on curds, or on pods that split early
  favoured by: [long leaf wetness, mild weather, warm weather, crop residue, infected planting material]
  managed by:
    monitoring:
      - Check older leaves for ringed spots after wet spells
    cultural:
      - Sow clean seed and plant away from older brassica crops
      - Bury crop remains promptly and leave three years between brassicas

Alternaria brassicae:
  role: pathogen
  causes: [Alternaria leaf spot of brassicas]

Alternaria brassicicola:
  role: pathogen
  causes: [Alternaria leaf spot of brassicas]

Brassica downy mildew:
  kind: disease
  common: [cabbage downy mildew, downy mildew of crucifers]
  belongs to: [Downy mildew]
  affects: [cabbage, oilseed rape, radish]
  found on: [leaf, seedling]
  shows symptom:
    - angular yellow leaf patches with fine black speckling
    - tufts of white down under seed leaves and lower leaves
    - grey or black streaks inside curds and heads
  favoured by: [cool weather, dense canopy]
  managed by:
    monitoring:
      - Turn over seedling leaves twice a week in cool, damp weather
    cultural:
      - Ventilate nurseries, sow thinly and water in the morning
      - Bury crop remains and raise seedlings away from older brassicas

Hyaloperonospora brassicae:
  role: pathogen
  synonyms: [Peronospora brassicae]
  causes: [Brassica downy mildew]

Cucurbit powdery mildew:
  kind: disease
  common: [squash powdery mildew, cucumber powdery mildew, pumpkin powdery mildew, melon powdery mildew, courgette powdery mildew, zucchini powdery mildew]
  belongs to: [Powdery mildew]
  affects: [squash, cucumber, melon, watermelon]
  found on: [leaf, stem]
  shows symptom:
    - round, white, talc-like spots on both sides of older, shaded leaves
    - white powder that spreads over whole leaves, leaf stalks and vines, as if dusted with flour
    - white-coated leaves that turn yellow, then brown and papery
    - small, sunburnt or poorly flavoured fruit on vines whose whitened leaves have died early
  favoured by: [warm weather, high humidity, shade, dense canopy, excess nitrogen, greenhouse cultivation]
  managed by:
    monitoring:
      - Check both sides of the older leaves weekly from flowering, as the disease spreads even without rain
    cultural:
      - Choose mildew-resistant varieties of squash, pumpkin, cucumber or melon
      - Plant in full sun with room between the vines, water regularly and avoid excess nitrogen
      - Set later sowings upwind and away from older ones, and destroy each crop as soon as picking ends
    physical:
      - In small plantings, cut off and bag the first mildewed leaves without stripping the plant

Podosphaera xanthii:
  role: pathogen
  synonyms: [Sphaerotheca fuliginea, Podosphaera fusca]
  causes: [Cucurbit powdery mildew]

Golovinomyces orontii:
  role: pathogen
  synonyms: [Erysiphe orontii]
  causes: [Cucurbit powdery mildew]

Cucurbit downy mildew:
  kind: disease
  common: [cucumber downy mildew, melon downy mildew]
  belongs to: [Downy mildew]
  affects: [cucumber, melon, watermelon, squash]
  found on: [leaf]
  shows symptom:
    - angular yellow patches bounded by the veins on the upper side of the leaf
    - purplish-grey down beneath angular leaf patches on damp mornings
    - leaves that quickly brown and curl upwards as if frosted, on green stalks
  favoured by: [mild weather, overhead irrigation, rainy weather]
  managed by:
    monitoring:
      - Follow regional alerts and check older leaves twice a week in humid weather
    cultural:
      - Plant early, before wind-borne spores arrive, and away from older crops
      - Trellis the vines, irrigate by drip and ventilate greenhouses

Pseudoperonospora cubensis:
  role: pathogen
  synonyms: [Peronospora cubensis]
  causes: [Cucurbit downy mildew]

Gummy stem blight:
  kind: disease
  common: [cucurbit black rot, black rot]
  affects: [watermelon, melon, cucumber, squash]
  found on: [stem, leaf, fruit]
  shows symptom:
    - cracked, tan stem cankers that ooze amber gum and bear tiny black dots
    - brown blotches spreading in from the leaf margins
    - water-soaked fruit spots that become a black rot
  favoured by: [warm weather, long leaf wetness, wounds, crop residue, infected planting material]
  managed by:
    monitoring:
      - Inspect transplants, then crowns and leaf margins after wet weather
    cultural:
      - Use clean seed and transplants, and avoid wetting the foliage
      - Bury the vines after harvest and leave two to three years between cucurbits

Stagonosporopsis cucurbitacearum:
  role: pathogen
  synonyms: [Didymella bryoniae, Mycosphaerella melonis, Phoma cucurbitacearum]
  causes: [Gummy stem blight]

Cucurbit anthracnose:
  kind: disease
  common: [watermelon anthracnose, cucumber anthracnose]
  belongs to: [Anthracnose]
  affects: [watermelon, cucumber, melon]
  found on: [leaf, stem, fruit]
  shows symptom:
    - round, sunken fruit spots with dark centres and salmon-pink ooze
    - brown or black leaf spots that crack and fall out
    - long, sunken tan streaks on leaf stalks and vines
  favoured by: [warm weather, overhead irrigation, crop residue]
  managed by:
    monitoring:
      - Check leaves and fruit weekly once the vines start to run
    cultural:
      - Leave at least two years between cucurbits and remove volunteers
      - Avoid overhead watering and do not pick while the vines are wet

Colletotrichum orbiculare:
  role: pathogen
  synonyms: [Colletotrichum lagenarium]
  causes: [Cucurbit anthracnose]

Bacterial wilt of cucurbits:
  kind: disease
  common: [bacterial wilt, cucumber bacterial wilt]
  affects: [cucumber, melon, squash]
  found on: [leaf, stem]
  shows symptom:
    - dull green leaves that wilt on one runner, followed by the whole vine
    - sticky threads that stretch between the cut ends of a stem drawn slowly apart
    - wilting that starts at beetle-chewed leaves and is not cured by watering
  favoured by: [mild winter]
  managed by:
    monitoring:
      - Look for cucumber beetles from emergence, and test wilted stems for sticky threads
    physical:
      - Keep beetles off with row covers until flowering
      - Pull out wilted vines promptly so that beetles cannot feed on them

Erwinia tracheiphila:
  role: pathogen
  causes: [Bacterial wilt of cucurbits]

Fusarium wilt of watermelon:
  kind: disease
  common: [watermelon wilt]
  belongs to: [Fusarium wilt]
  affects: [watermelon]
  found on: [stem, leaf, root]
  shows symptom:
    - dull grey-green leaves that wilt on one or two runners while the rest look healthy
    - reddish-brown streaks inside the crown and taproot
    - long brown streaks on dying runners, with pinkish mould in wet weather
  favoured by: [sandy soil, acid soil, mild weather]
  managed by:
    monitoring:
      - Map wilting patches as the vines start to run
    cultural:
      - Graft onto resistant bottle gourd or squash rootstocks
      - Leave at least five years between watermelon crops

Fusarium oxysporum f. sp. niveum:
  role: pathogen
  causes: [Fusarium wilt of watermelon]

Cucumber mosaic:
  kind: disease
  common: [cucumber mosaic disease]
  affects: [cucumber, melon, squash, tomato, pepper, lettuce, tobacco, bean, banana]
  found on: [leaf, fruit]
  shows symptom:
    - yellow and green mottled, puckered young leaves on stunted plants
    - leaves narrowed to shoestrings, or marked with oak-leaf lines and rings
    - small, warty or pale, mottled fruit
  favoured by: [weeds, mild winter, infected planting material]
  managed by:
    monitoring:
      - Check young leaves after aphid flights, starting at weedy field edges
    cultural:
      - Grow resistant varieties where available, clear host weeds and rogue the first infected plants
    physical:
      - Protect young plants from aphids with row covers or reflective mulch

Cucumber mosaic virus:
  role: pathogen
  common: [CMV]
  causes: [Cucumber mosaic]

Zucchini yellow mosaic:
  kind: disease
  common: [courgette yellow mosaic]
  affects: [squash, melon, cucumber, watermelon]
  found on: [leaf, fruit]
  shows symptom:
    - strongly yellow-mottled leaves with dark green blisters
    - deeply cut, narrow, distorted leaves on stunted plants
    - knobbly, twisted or cracked fruit
  favoured by: [warm weather, continuous cropping, volunteer plants]
  managed by:
    monitoring:
      - Check new growth weekly and have distorted plants tested
    cultural:
      - Grow resistant varieties, and destroy old cucurbit crops before sowing new ones
    physical:
      - Use reflective mulch, or row covers until flowering, to keep aphids off

Zucchini yellow mosaic virus:
  role: pathogen
  common: [ZYMV]
  causes: [Zucchini yellow mosaic]

Onion downy mildew:
  kind: disease
  common: [downy mildew of onion]
  belongs to: [Downy mildew]
  affects: [onion]
  found on: [leaf, bulb]
  shows symptom:
    - pale, long oval leaf patches covered in violet-grey down
    - leaves that yellow, fold over at a pale patch and die from the tip
    - small, spongy bulbs that store badly
  favoured by: [cool weather, infected planting material, volunteer plants]
  managed by:
    monitoring:
      - Check older leaves at dawn after cool, dewy nights
    cultural:
      - Destroy cull piles and volunteers, and keep spring crops away from overwintered ones
      - Run rows with the prevailing wind and leave three to four years between onion crops

Peronospora destructor:
  role: pathogen
  synonyms: [Peronospora schleidenii]
  causes: [Onion downy mildew]

Onion purple blotch:
  kind: disease
  common: [purple blotch]
  affects: [onion]
  found on: [leaf, bulb]
  shows symptom:
    - oval purple-brown leaf blotches with concentric zones and a yellow border
    - small, sunken, white-centred spots that enlarge until the leaf falls over
    - yellow to wine-red rot at the neck of the bulb
  favoured by: [warm weather, long leaf wetness, wounds, crop residue]
  managed by:
    monitoring:
      - Check older leaves after warm wet spells, especially where thrips have fed
    cultural:
      - Rotate for three years, bury crop remains and let the foliage dry before night
      - Cure bulbs well before topping and storing them

Alternaria porri:
  role: pathogen
  synonyms: [Macrosporium porri]
  causes: [Onion purple blotch]

Onion white rot:
  kind: disease
  common: [white rot, Allium white rot]
  affects: [onion]
  found on: [bulb, root]
  shows symptom:
    - fluffy white mould on the base of the bulb, with black bodies like poppy seeds
    - patches of plants whose older leaves yellow and collapse
    - yellowed plants that pull up easily because the roots have rotted
  favoured by: [cool weather, continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Lift yellowing plants, inspect the bulb base and record infested fields
    cultural:
      - Plant clean sets on clean land, as the fungus survives in soil for many years
      - Clean soil from tools and machines, and never compost diseased bulbs

Stromatinia cepivora:
  role: pathogen
  synonyms: [Sclerotium cepivorum]
  causes: [Onion white rot]

Iris yellow spot:
  kind: disease
  common: [onion iris yellow spot, straw bleaching]
  affects: [onion]
  found on: [leaf, stem]
  shows symptom:
    - straw-coloured, diamond-shaped or spindle-shaped patches on leaves and flower stalks
    - dry leaf patches with a green island in the centre
    - flower stalks that fall over and leaves that dry early, leaving small bulbs
  favoured by: [hot weather, dry weather, drought stress, volunteer plants]
  managed by:
    monitoring:
      - Look for thrips in the leaf necks and have suspect patches tested
    cultural:
      - Use healthy transplants, remove volunteers and separate seed crops from bulb crops
      - Keep an even, dense stand and avoid drought stress

Iris yellow spot virus:
  role: pathogen
  common: [IYSV]
  causes: [Iris yellow spot]

Lettuce downy mildew:
  kind: disease
  common: [Bremia]
  belongs to: [Downy mildew]
  affects: [lettuce]
  found on: [leaf]
  shows symptom:
    - angular pale green to yellow patches between the veins of outer leaves
    - white down on the underside of angular leaf patches
    - outer leaves with brown, papery patches that later rot
  favoured by: [cool weather, overhead irrigation]
  managed by:
    monitoring:
      - Turn over outer leaves twice a week in cool, damp weather
    cultural:
      - Grow several varieties with different resistances, as new races are frequent
      - Irrigate by drip, ventilate and bury crop remains straight after cutting

Bremia lactucae:
  role: pathogen
  causes: [Lettuce downy mildew]

Lettuce mosaic:
  kind: disease
  common: [lettuce mosaic disease]
  affects: [lettuce]
  found on: [leaf]
  shows symptom:
    - light green and yellow mottling with clear veins, best seen against the light
    - stunted plants that fail to form a heart
    - ruffled leaves with backward-rolled tips and brown flecks
  favoured by: [infected planting material, weeds, continuous cropping]
  managed by:
    monitoring:
      - Check young plants for mottling and aphids
    cultural:
      - Sow virus-tested seed of resistant varieties
      - Destroy old crops and weeds promptly, and plant away from older lettuce

Lettuce mosaic virus:
  role: pathogen
  common: [LMV]
  causes: [Lettuce mosaic]

Alternaria leaf blight of carrot:
  kind: disease
  common: [carrot leaf blight, Alternaria leaf blight]
  affects: [carrot]
  found on: [leaf]
  shows symptom:
    - dark brown spots edged with yellow on the margins of older leaflets
    - foliage that shrivels and looks burnt
    - spotted leaf stalks that break when the roots are pulled
  favoured by: [warm weather, long leaf wetness, crop residue, infected planting material]
  managed by:
    monitoring:
      - Check older leaves weekly once the rows close
    cultural:
      - Sow tested seed of tolerant varieties, with room for air to move
      - Bury the tops after harvest and leave two to three years between carrot crops

Alternaria dauci:
  role: pathogen
  causes: [Alternaria leaf blight of carrot]

Apple scab:
  kind: disease
  common: [scab, apple black spot, black spot]
  affects: [apple]
  found on: [leaf, fruit, flower]
  shows symptom:
    - velvety olive-green to sooty brown leaf spots with feathery edges
    - dark, corky scabs on the fruit skin, over flesh that does not rot
    - young fruit that becomes lopsided and cracks around black scabby patches
    - puckered leaves with dark blotches along the veins that turn yellow and fall by midsummer
  favoured by: [cool weather, mild weather, rainy weather, long leaf wetness, crop residue, dense canopy]
  managed by:
    monitoring:
      - Follow scab warnings or record leaf wetness from bud burst, since most first infections happen in spring rain
      - Check both sides of cluster leaves and the fruitlets about two weeks after each wet spell
    cultural:
      - Plant scab-resistant varieties when starting or renewing an orchard
      - Prune to an open canopy that dries quickly, and keep sprinklers off the leaves
    physical:
      - Shred fallen leaves, or rake them up and remove them, before bud burst, because the fungus overwinters in them

Venturia inaequalis:
  role: pathogen
  synonyms: [Spilocaea pomi, Fusicladium dendriticum]
  causes: [Apple scab]

Apple rust:
  kind: disease
  rank: group
  common: [apple leaf rust, Gymnosporangium rust, juniper rust]
  belongs to: [Rust]
  affects: [apple]
  found on: [leaf, fruit]
  shows symptom:
    - bright yellow to orange spots on the upper side of leaves, often with a red border
    - tiny orange to black dots in the centre of orange leaf spots
    - thickened spots under the leaf that sprout small tubes or hair-like tufts in summer
    - orange or dark green distorted patches near the blossom end of the fruit
  favoured by: [rainy weather, mild weather, long leaf wetness]
  managed by:
    monitoring:
      - Check nearby junipers for orange jelly-like growths in spring rain, then watch the apple leaves from petal fall
    cultural:
      - Plant apple varieties resistant to the local rusts, as far from junipers as you can
      - Remove nearby junipers where practical, because the spores come from them and do not spread from apple to apple
    physical:
      - Cut galls and swollen twigs out of nearby junipers in late winter, before they release spores

Cedar-apple rust:
  kind: disease
  common: [cedar apple rust]
  belongs to: [Apple rust]
  affects: [apple]
  found on: [leaf, fruit]
  shows symptom:
    - round, bright orange-yellow leaf spots ringed with red, appearing soon after bloom
    - rings of short, fringed tubes beneath orange leaf spots in summer
    - shallow, slightly raised orange patches on the fruit
  favoured by: [rainy weather, mild weather]
  managed by:
    monitoring:
      - Look on eastern red cedars for round brown galls that sprout orange jelly horns in spring
      - Report finds to the plant health service outside North America
    cultural:
      - Choose resistant varieties such as Liberty or Redfree where red cedar is common
      - Do not use eastern red cedar in orchard windbreaks

Gymnosporangium juniperi-virginianae:
  role: pathogen
  causes: [Cedar-apple rust]

Apple powdery mildew:
  kind: disease
  common: [powdery mildew of apple]
  belongs to: [Powdery mildew]
  affects: [apple, pear]
  found on: [leaf, shoot, bud, flower, fruit]
  shows symptom:
    - shoots that emerge in spring with narrow, stiff, folded leaves coated in white
    - silvery-grey twigs with thin, pinched end buds in winter
    - a fine net of russet on the fruit skin
  favoured by: [mild winter, warm weather, excess nitrogen]
  managed by:
    monitoring:
      - Look for white shoots and flower trusses at pink bud, then check new leaves
    physical:
      - Prune out silvered shoot tips in winter
      - Cut off and bag mildewed shoots and trusses in spring

Podosphaera leucotricha:
  role: pathogen
  causes: [Apple powdery mildew]

Fire blight:
  kind: disease
  common: [fireblight]
  affects: [pear, apple]
  found on: [flower, shoot, fruit, trunk]
  shows symptom:
    - wilted shoot tips bent like a shepherd's crook, with brown or black leaves that stay attached
    - flower clusters that suddenly wilt and blacken as if burnt
    - sunken bark cankers with sticky amber droplets and red-brown staining beneath
  favoured by: [warm weather, rainy weather, wind-driven rain, excess nitrogen, wounds]
  managed by:
    monitoring:
      - Inspect blossoms and shoots after warm wet weather or hail, and report finds where the disease is regulated or new
    cultural:
      - Plant less susceptible varieties and rootstocks, and avoid excess nitrogen
    physical:
      - Cut out blighted shoots well below the staining in dry weather, cleaning tools between cuts
      - Remove cankers in winter, before they ooze

Erwinia amylovora:
  role: pathogen
  causes: [Fire blight]

Pear scab:
  kind: disease
  common: [scab, pear black spot]
  affects: [pear]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - velvety olive-black fruit spots that become corky and crack
    - round, sooty spots, mainly on the leaf underside
    - blistered, flaking bark on young twigs
  favoured by: [rainy weather, long leaf wetness, mild weather, crop residue]
  managed by:
    monitoring:
      - Check fruitlets and leaf undersides after wet spring weather
    cultural:
      - Plant less susceptible varieties, and prune out scabbed twigs while opening the canopy
    physical:
      - Shred or remove fallen leaves before bud burst

Venturia pyrina:
  role: pathogen
  synonyms: [Venturia pirina, Fusicladium pyrorum]
  causes: [Pear scab]

Brown rot of fruit trees:
  kind: disease
  common: [brown rot, blossom wilt, blossom blight, Monilinia rot]
  affects: [peach, cherry, plum, almond, apple, pear]
  found on: [fruit, flower, shoot]
  shows symptom:
    - spreading brown fruit rot with buff or grey powdery cushions, often in rings
    - shrivelled, mummified fruit that hangs on the tree through winter
    - brown, withered blossoms that cling to twigs with small, often gummy cankers
  favoured by: [rainy weather, high humidity, wounds, fallen fruit]
  managed by:
    monitoring:
      - Check blossoms after rain, and fruit in the last weeks before picking
    cultural:
      - Thin fruit so that it does not touch, pick gently and cool it quickly
    physical:
      - Remove mummified and fallen fruit and prune out cankered twigs

Monilinia fructicola:
  role: pathogen
  synonyms: [Sclerotinia fructicola]
  causes: [Brown rot of fruit trees]

Monilinia laxa:
  role: pathogen
  synonyms: [Sclerotinia laxa, Monilia laxa]
  causes: [Brown rot of fruit trees]

Monilinia fructigena:
  role: pathogen
  synonyms: [Monilia fructigena]
  causes: [Brown rot of fruit trees]

Peach leaf curl:
  kind: disease
  common: [leaf curl]
  affects: [peach, almond]
  found on: [leaf, shoot]
  shows symptom:
    - thick, puckered, curled spring leaves coloured red, pink or yellow
    - a whitish bloom on blistered leaves, with no insects inside the curls
    - distorted leaves that brown and fall, to be replaced by a healthy flush
  favoured by: [cool weather, rainy weather, long leaf wetness]
  managed by:
    monitoring:
      - Note affected trees in spring, so that they can be protected before next year's bud swell
    cultural:
      - Plant tolerant varieties, and thin the fruit and water trees that have lost many leaves
    physical:
      - Shelter small or wall-trained trees from rain from midwinter until the leaves have opened

Taphrina deformans:
  role: pathogen
  synonyms: [Exoascus deformans]
  causes: [Peach leaf curl]

Bacterial spot of stone fruit:
  kind: disease
  common: [bacterial spot, peach bacterial spot, bacterial shot hole]
  affects: [peach, plum, almond, cherry]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - small, angular purple-brown spots near the leaf tip and midrib that drop out as holes
    - pitted, cracked, sometimes gummy spots on the fruit
    - leaves that yellow from the tip and fall early
  favoured by: [warm weather, wind-driven rain, sandy soil]
  managed by:
    monitoring:
      - Check leaves and fruit after storms, and report finds where the disease is regulated
    cultural:
      - Plant healthy trees of less susceptible varieties
      - Shelter trees from wind-blown sand and keep sprinklers off the leaves

Xanthomonas arboricola pv. pruni:
  role: pathogen
  synonyms: [Xanthomonas campestris pv. pruni]
  causes: [Bacterial spot of stone fruit]

Plum pox:
  kind: disease
  common: [sharka]
  affects: [plum, peach, cherry, almond]
  found on: [leaf, fruit, flower]
  shows symptom:
    - pale green or yellow rings and bands on spring leaves
    - rings, pits or grooves on the fruit, with brown, gummy flesh beneath
    - heavy drop of misshapen, tasteless fruit before harvest
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Inspect leaves in late spring and report suspect trees to the plant health service
    cultural:
      - Use certified trees and budwood, of resistant varieties where available
    physical:
      - Remove infected trees and their suckers promptly, before aphids spread the virus

Plum pox virus:
  role: pathogen
  common: [PPV]
  synonyms: [Potyvirus plumpoxi]
  causes: [Plum pox]

Grape black rot:
  kind: disease
  common: [black rot, black rot of grapevine]
  affects: [grape]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - round, tan to reddish-brown leaf spots with a thin dark border
    - tiny black pimples inside brown leaf spots, often in a ring near the edge
    - green berries that turn brown within days, then shrivel into hard, black, pimply mummies
    - long, sunken purple-black spots on young shoots, tendrils and stalks
  favoured by: [warm weather, rainy weather, long leaf wetness, dense canopy, fallen fruit]
  managed by:
    monitoring:
      - Check the lowest leaves about two weeks after spring rain, especially near last year's mummies
      - Inspect bunches weekly from bloom to about six weeks after, when the berries are most susceptible
    cultural:
      - Position shoots, thin leaves around the bunches and keep weeds low so that the fruit dries quickly
      - Plant less susceptible varieties on open, airy sites, and remove abandoned or wild vines nearby
    physical:
      - Take every mummified bunch and spotted cane off the trellis at pruning, and destroy them
      - Bury fallen mummies under soil or mulch before bud burst

Phyllosticta ampelicida:
  role: pathogen
  synonyms: [Guignardia bidwellii]
  causes: [Grape black rot]

Grape downy mildew:
  kind: disease
  common: [grapevine downy mildew, vine downy mildew]
  belongs to: [Downy mildew]
  affects: [grape]
  found on: [leaf, flower, fruit, shoot]
  shows symptom:
    - yellow, oily-looking spots on the upper side of leaves
    - dense white down beneath oily leaf spots after humid nights
    - young bunches that curl and brown, or berries that turn leathery and drop
  favoured by: [rainy weather, warm weather, dense canopy]
  managed by:
    monitoring:
      - Look for oil spots one to two weeks after warm spring rain
    cultural:
      - Remove suckers and shoots near the ground, and keep the canopy open
      - Drain wet ground and avoid overhead irrigation

Plasmopara viticola:
  role: pathogen
  synonyms: [Peronospora viticola]
  causes: [Grape downy mildew]

Grape powdery mildew:
  kind: disease
  common: [grapevine powdery mildew, vine powdery mildew, oidium]
  belongs to: [Powdery mildew]
  affects: [grape]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - ash-grey powder on green berries, which scar and split
    - dull, dusty white patches on either side of the leaves
    - dark, web-like blotches on shoots that turn red-brown on winter canes
  favoured by: [warm weather, shade, high humidity]
  managed by:
    monitoring:
      - Check shaded leaves and bunches from early shoot growth until the berries soften
    cultural:
      - Thin leaves around the bunches soon after flowering
    physical:
      - Cut out stunted, white-coated shoots in spring

Erysiphe necator:
  role: pathogen
  synonyms: [Uncinula necator, Oidium tuckeri]
  causes: [Grape powdery mildew]

Grapevine leafroll:
  kind: disease
  common: [grape leafroll, grapevine leafroll disease]
  affects: [grape]
  found on: [leaf, fruit]
  shows symptom:
    - older leaves that turn red, or yellow on white varieties, between green main veins in late summer
    - thick leaves whose margins roll downwards
    - bunches that ripen late and unevenly, with little sugar
  favoured by: [infected planting material, ants]
  managed by:
    monitoring:
      - Map and test suspect vines in autumn, and check for mealybugs and scales
    cultural:
      - Plant certified virus-tested vines
    physical:
      - Remove infected vines with their roots
    biological:
      - Conserve the natural enemies of mealybugs by keeping ants off the vines

Grapevine leafroll-associated virus 3:
  role: pathogen
  common: [GLRaV-3]
  synonyms: [Ampelovirus trivitis]
  causes: [Grapevine leafroll]

Flavescence dorée:
  kind: disease
  common: [flavescence doree, grapevine yellows]
  affects: [grape]
  found on: [leaf, shoot, fruit]
  shows symptom:
    - brittle, downward-rolled leaves that turn yellow or red, veins included
    - rubbery, drooping canes that stay green instead of ripening
    - withered flower clusters or shrivelled berries on discoloured shoots
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Trap leafhoppers in summer and report suspect vines to the plant health service
    cultural:
      - Plant certified, hot-water-treated vines
    physical:
      - Uproot infected vines, and clear abandoned vineyards and wild rootstock growth

Candidatus Phytoplasma vitis:
  role: pathogen
  common: [flavescence dorée phytoplasma]
  causes: [Flavescence dorée]

Strawberry anthracnose:
  kind: disease
  common: [strawberry black spot, anthracnose fruit rot]
  belongs to: [Anthracnose]
  affects: [strawberry]
  found on: [fruit, flower, stem]
  shows symptom:
    - firm, round, sunken brown to black spots on the berries, with orange ooze
    - dark, sunken streaks on runners and leaf stalks
    - flowers that turn brown and dry on their stalks
  favoured by: [warm weather, infected planting material, overhead irrigation]
  managed by:
    monitoring:
      - Check flowers and berries after warm rain
    cultural:
      - Use straw mulch, drip irrigation or tunnels to stop splashing
    physical:
      - Remove spotted berries, and pick affected rows last

Colletotrichum nymphaeae:
  role: pathogen
  causes: [Strawberry anthracnose]

Colletotrichum acutatum:
  role: pathogen
  synonyms: [Glomerella acutata]
  causes: [Strawberry anthracnose]

Strawberry leaf spot:
  kind: disease
  common: [common leaf spot, bird's-eye spot]
  affects: [strawberry]
  found on: [leaf]
  shows symptom:
    - small, round leaf spots with a white or grey centre and a purple border
    - deep purple dots on the upper side of young leaves
    - leaves that brown and die where purple-rimmed spots merge
  favoured by: [long leaf wetness, mild weather, overhead irrigation, dense canopy]
  managed by:
    monitoring:
      - Check young leaves in spring and autumn
    cultural:
      - Set healthy plants of resistant varieties in narrow, weed-free rows
    physical:
      - Cut and remove old foliage after harvest on summer-fruiting beds

Ramularia grevilleana:
  role: pathogen
  synonyms: [Mycosphaerella fragariae, Ramularia tulasnei]
  causes: [Strawberry leaf spot]

Mummy berry:
  kind: disease
  common: [blueberry mummy berry, mummyberry]
  affects: [blueberry]
  found on: [fruit, shoot, flower]
  shows symptom:
    - berries that turn salmon-pink, then shrivel into hard, grey, ribbed mummies and drop
    - young spring shoots that droop and brown along the leaf midribs
    - white fungal growth inside green berries when they are cut
  favoured by: [cool weather, rainy weather, fallen fruit]
  managed by:
    monitoring:
      - Search under the bushes at bud burst for tiny brown cups growing from fallen berries
    cultural:
      - Cover fallen berries with thick mulch, or rake the soil, before bud burst
    physical:
      - Collect and destroy mummified berries at harvest

Monilinia vaccinii-corymbosi:
  role: pathogen
  causes: [Mummy berry]

Huanglongbing:
  kind: disease
  common: [citrus greening, HLB, greening, yellow dragon disease]
  affects: [citrus]
  found on: [leaf, shoot, fruit]
  shows symptom:
    - blotchy yellow mottling that differs between the two halves of a leaf
    - small, lopsided, bitter fruit that stays green at the bottom and has aborted seeds
    - single yellow shoots with small upright leaves, followed by dieback and fruit drop
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Check new flush for psyllids and mature leaves for mottling, and report suspect trees to the plant health service
    cultural:
      - Plant only certified trees from insect-proof nurseries
      - Agree psyllid control with neighbours, and remove abandoned citrus and orange jasmine nearby
    physical:
      - Remove confirmed infected trees where the disease is not yet widespread

Candidatus Liberibacter asiaticus:
  role: pathogen
  common: [CLas]
  causes: [Huanglongbing]

Candidatus Liberibacter africanus:
  role: pathogen
  common: [CLaf]
  causes: [Huanglongbing]

Citrus canker:
  kind: disease
  common: [Asiatic citrus canker, bacterial canker]
  affects: [citrus]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - raised, corky spots on both sides of the leaf, with an oily margin and yellow halo
    - crater-like brown scabs on the rind, with early fruit drop
    - raised, corky pustules on young twigs and along leaf mines
  favoured by: [wind-driven rain, warm weather, wounds, infected planting material]
  managed by:
    monitoring:
      - Inspect new flush after storms, and report finds where the disease is not yet known
    cultural:
      - Plant certified trees behind windbreaks, and limit leafminer damage
      - Work only among dry trees, and clean tools and bins between blocks
    physical:
      - Prune out and destroy cankered shoots in dry weather

Xanthomonas citri pv. citri:
  role: pathogen
  synonyms: [Xanthomonas citri subsp. citri, Xanthomonas axonopodis pv. citri]
  causes: [Citrus canker]

Citrus tristeza:
  kind: disease
  common: [tristeza, citrus quick decline, citrus stem pitting]
  affects: [citrus]
  found on: [trunk, leaf, fruit]
  shows symptom:
    - trees that wilt and die quickly, or decline slowly, with fine pitting under the bark at the graft union
    - long pits and grooves in the wood under the bark of trunk and branches
    - stunted trees with small fruit and clear flecks in the leaf veins
  favoured by: [infected planting material]
  managed by:
    monitoring:
      - Have declining trees tested, and report finds where the virus is regulated
    cultural:
      - Use certified budwood on tolerant rootstocks instead of sour orange
    physical:
      - Remove declining trees and those infected with severe strains

Citrus tristeza virus:
  role: pathogen
  common: [CTV]
  synonyms: [Closterovirus tristezae]
  causes: [Citrus tristeza]

Citrus black spot:
  kind: disease
  common: [black spot, CBS]
  affects: [citrus]
  found on: [fruit, leaf]
  shows symptom:
    - small, sunken rind spots with a grey centre, a dark red-brown rim and black dots
    - reddish freckles or spreading sunken patches on ripening fruit
    - early drop of spotted fruit whose flesh is sound
  favoured by: [warm weather, rainy weather, long leaf wetness, crop residue]
  managed by:
    monitoring:
      - Inspect the sunny side of trees as fruit colours, and report finds where the disease is not yet known
    cultural:
      - Plant certified trees, and pick all old fruit before the next bloom
    physical:
      - Remove or mulch over leaf litter, and prune out dead wood

Phyllosticta citricarpa:
  role: pathogen
  synonyms: [Guignardia citricarpa]
  causes: [Citrus black spot]

Anthracnose of tropical fruit:
  kind: disease
  common: [mango anthracnose, papaya anthracnose, avocado anthracnose]
  belongs to: [Anthracnose]
  affects: [mango, papaya, avocado, guava]
  found on: [fruit, flower, leaf]
  shows symptom:
    - sunken dark spots that appear and spread as the fruit ripens, sometimes in tear-stain streaks
    - blackened flower clusters that set little fruit
    - irregular dark brown leaf spots that dry and fall out
  favoured by: [warm weather, dense canopy, wounds]
  managed by:
    monitoring:
      - Check flowers after rain, and ripen a sample of fruit to reveal hidden infection
    cultural:
      - Open the canopy and remove dead twigs, leaves and old fruit
    physical:
      - Bag young mangoes or guavas on the tree, and handle and cool all picked fruit carefully

Colletotrichum gloeosporioides:
  role: pathogen
  synonyms: [Glomerella cingulata]
  causes: [Anthracnose of tropical fruit]

Mango powdery mildew:
  kind: disease
  common: [powdery mildew of mango]
  belongs to: [Powdery mildew]
  affects: [mango]
  found on: [flower, leaf, fruit]
  shows symptom:
    - white powder on flower clusters, which turn brown and dry
    - pea-sized fruit that is coated white and drops
    - curled young leaves with whitish or purplish-brown patches
  favoured by: [mild weather, high humidity]
  managed by:
    monitoring:
      - Inspect flower clusters twice a week when nights are cool and humid
    cultural:
      - Prune after harvest to let light into the tree
    physical:
      - Remove mildewed and out-of-season flower clusters

Pseudoidium anacardii:
  role: pathogen
  synonyms: [Oidium mangiferae]
  causes: [Mango powdery mildew]

Papaya ringspot:
  kind: disease
  common: [papaya ring spot, pawpaw ringspot]
  affects: [papaya, squash, watermelon, melon, cucumber]
  found on: [leaf, fruit, stem]
  shows symptom:
    - dark green rings and C-shaped marks on the fruit
    - yellow-mottled, blistered leaves, sometimes narrowed to shoestrings
    - oily streaks on the leaf stalks and upper stem
  favoured by: [continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Check young leaves weekly, and report finds where the virus is not yet known
    cultural:
      - Plant resistant or tolerant varieties well away from infected plantings
    physical:
      - Raise seedlings under aphid-proof net and remove infected plants at once

Papaya ringspot virus:
  role: pathogen
  common: [PRSV]
  synonyms: [Watermelon mosaic virus 1]
  causes: [Papaya ringspot]

Phytophthora root rot of avocado and blueberry:
  kind: disease
  common: [Phytophthora root rot, avocado root rot, blueberry root rot]
  affects: [avocado, blueberry]
  found on: [root, leaf]
  shows symptom:
    - black, brittle or missing feeder roots
    - small, pale or reddened leaves that wilt although the soil is wet
    - a thinning canopy with dying branch tips and little new growth
  favoured by: [waterlogged soil, infected planting material, warm weather]
  managed by:
    monitoring:
      - Dig for feeder roots under declining plants and have them tested
    cultural:
      - Set clean plants on well-drained mounds, using tolerant rootstocks for avocado
      - Mulch with coarse wood chips and water only as the soil dries
      - Keep soil and run-off from diseased blocks out of healthy ones

Phytophthora cinnamomi:
  role: pathogen
  causes: [Phytophthora root rot of avocado and blueberry]

Olive peacock spot:
  kind: disease
  common: [peacock spot, olive leaf spot, olive scab, peacock eye]
  affects: [olive]
  found on: [leaf]
  shows symptom:
    - round, sooty green spots with a yellow halo on the upper side of leaves
    - ringed leaf spots like the eye of a peacock feather
    - spotted leaves that yellow and fall, leaving the lower branches bare
  favoured by: [rainy weather, mild weather, long leaf wetness, dense canopy]
  managed by:
    monitoring:
      - Check the lower, shaded canopy in autumn and late winter
    cultural:
      - Prune for an open canopy and avoid excess nitrogen
      - Plant less susceptible varieties on damp sites

Venturia oleaginea:
  role: pathogen
  synonyms: [Spilocaea oleagina, Fusicladium oleagineum, Cycloconium oleaginum]
  causes: [Olive peacock spot]

Olive knot:
  kind: disease
  common: [olive tuberculosis]
  affects: [olive]
  found on: [shoot, trunk]
  shows symptom:
    - rough, woody galls on twigs and branches
    - small, soft green swellings at leaf scars, pruning cuts and frost cracks
    - galled twigs that lose their leaves and die back
  favoured by: [wounds, rainy weather, infected planting material]
  managed by:
    monitoring:
      - Look for new knots in early summer, especially after frost or hail
    cultural:
      - Plant knot-free trees, and do not prune or harvest in the wet
    physical:
      - Cut out galled wood in the dry season, cleaning tools between trees

Pseudomonas savastanoi pv. savastanoi:
  role: pathogen
  synonyms: [Pseudomonas syringae pv. savastanoi]
  causes: [Olive knot]
