# Predators, parasitoids and microbes. Model-compiled.

Coccinellidae:
  role: natural enemy
  guild: predator
  common: [ladybird, ladybug, lady beetle, ladybeetle, ladybird beetle, coccinellid]
  preys on: [Aphididae]
  managed by:
    monitoring:
      - Count adults, larvae and yellow egg clusters on the same plants as the aphids each week, and compare the two trends
    biological:
      - Spare the plants where ladybird larvae and pupae are present, and avoid broad-spectrum sprays while they are feeding
      - Keep flowering margins and hedges to give ladybirds pollen, other prey and shelter between crops

Coccinella:
  role: natural enemy
  guild: predator
  preys on: [Aphididae]

Harmonia:
  role: natural enemy
  guild: predator
  preys on: [Aphididae]

Hippodamia:
  role: natural enemy
  guild: predator
  preys on: [Aphididae]

Adalia:
  role: natural enemy
  guild: predator
  preys on: [Aphididae]

Cycloneda:
  role: natural enemy
  guild: predator
  common: [spotless ladybird, spotless lady beetle]
  preys on: [Aphididae]

Coleomegilla:
  role: natural enemy
  guild: predator
  preys on: [Aphididae]

Propylea:
  role: natural enemy
  guild: predator
  synonyms: [Propylaea]
  preys on: [Aphididae]

Anatis:
  role: natural enemy
  guild: predator
  common: [giant lady beetle]
  preys on: [Aphididae]

Scymnus:
  role: natural enemy
  guild: predator
  common: [dusky ladybird, dusky lady beetle]

Stethorus:
  role: natural enemy
  guild: predator
  common: [spider mite destroyer, mite-eating ladybird]
  inherits: no
  preys on: [Tetranychidae]

Cryptolaemus:
  role: natural enemy
  guild: predator
  inherits: no
  preys on: [Pseudococcidae]

Nephus:
  role: natural enemy
  guild: predator
  inherits: no
  preys on: [Pseudococcidae]

Novius:
  role: natural enemy
  guild: predator
  synonyms: [Rodolia]
  inherits: no

Delphastus:
  role: natural enemy
  guild: predator
  common: [whitefly ladybird]
  inherits: no
  preys on: [Aleyrodidae]

Serangium:
  role: natural enemy
  guild: predator
  inherits: no
  preys on: [Aleyrodidae]

Clitostethus:
  role: natural enemy
  guild: predator
  inherits: no
  preys on: [Aleyrodidae]

Chilocorus:
  role: natural enemy
  guild: predator
  common: [scale-eating ladybird]
  inherits: no
  preys on: [Diaspididae]

Rhyzobius:
  role: natural enemy
  guild: predator
  inherits: no

Hyperaspis:
  role: natural enemy
  guild: predator
  common: [sigil lady beetle]
  inherits: no

Brachiacantha:
  role: natural enemy
  guild: predator
  common: [spurleg lady beetle]
  inherits: no

Psyllobora:
  common: [mildew-eating ladybird, fungus-eating lady beetle]
  inherits: no

Halyzia:
  inherits: no

Illeis:
  inherits: no

Vibidia:
  inherits: no

Tytthaspis:
  inherits: no

Subcoccinella:
  inherits: no

Chnootriba:
  inherits: no

Coccinella septempunctata:
  role: natural enemy
  guild: predator
  common: [seven-spot ladybird, seven-spotted lady beetle, seven-spotted ladybug]
  preys on: [Aphis fabae, Aphis gossypii, Acyrthosiphon pisum, Sitobion avenae, Rhopalosiphum padi, Schizaphis graminum, Myzus persicae, Lipaphis erysimi, Brevicoryne brassicae, Aphis craccivora, Diuraphis noxia]

Harmonia axyridis:
  role: natural enemy
  guild: predator
  common: [harlequin ladybird, multicoloured Asian lady beetle, multicolored Asian lady beetle, Asian lady beetle, Asian ladybug]
  synonyms: [Leis axyridis]
  preys on: [Aphis glycines, Aphis gossypii, Aphis pomi, Myzus persicae, Rhopalosiphum maidis, Diaphorina citri (nymph), Adalia bipunctata (egg), Adalia bipunctata (larva), Coccinella septempunctata (egg), Coccinella septempunctata (larva), Coleomegilla maculata (larva), Aphidoletes aphidimyza (larva), Acyrthosiphon pisum, Eriosoma lanigerum]
  competes with: [Adalia bipunctata, Coccinella septempunctata, Coleomegilla maculata, Cycloneda sanguinea]
  managed by:
    monitoring:
      - Check grape bunches for the beetles before harvest, because crushed beetles taint juice and wine
    biological:
      - Let beetles already in the crop eat the aphids, but never release or move this species, which is invasive outside Asia

Hippodamia convergens:
  role: natural enemy
  guild: predator
  common: [convergent lady beetle, convergent ladybird]
  preys on: [Aphis gossypii, Acyrthosiphon pisum, Schizaphis graminum, Diuraphis noxia, Melanaphis sacchari, Myzus persicae]

Hippodamia variegata:
  role: natural enemy
  guild: predator
  common: [Adonis ladybird, variegated lady beetle, spotted amber ladybird]
  synonyms: [Adonia variegata]
  preys on: [Aphis gossypii, Aphis fabae, Diuraphis noxia]

Adalia bipunctata:
  role: natural enemy
  guild: predator
  common: [two-spot ladybird, two-spotted lady beetle]
  preys on: [Dysaphis plantaginea, Aphis pomi, Myzus persicae]

Cycloneda sanguinea:
  role: natural enemy
  guild: predator
  common: [blood-red ladybird]
  preys on: [Aphis gossypii, Aphis citricidus, Diaphorina citri (nymph)]

Coleomegilla maculata:
  role: natural enemy
  guild: predator
  common: [pink spotted lady beetle, spotted lady beetle, twelve-spotted lady beetle]
  preys on: [Rhopalosiphum maidis, Acyrthosiphon pisum, Leptinotarsa decemlineata (egg), Helicoverpa zea (egg), Ostrinia nubilalis (egg)]

Propylea japonica:
  role: natural enemy
  guild: predator
  synonyms: [Propylaea japonica]
  preys on: [Aphis gossypii, Aphis glycines, Bemisia tabaci (nymph)]

Cheilomenes sexmaculata:
  role: natural enemy
  guild: predator
  common: [six-spotted zigzag ladybird, zigzag ladybird]
  synonyms: [Menochilus sexmaculatus]
  preys on: [Aphis craccivora, Aphis gossypii, Rhopalosiphum maidis, Lipaphis erysimi, Uroleucon compositae]

Cryptolaemus montrouzieri:
  role: natural enemy
  guild: predator
  common: [mealybug destroyer, mealybug ladybird]
  preys on: [Planococcus citri, Planococcus ficus, Maconellicoccus hirsutus, Phenacoccus solenopsis, Paracoccus marginatus, Dysmicoccus brevipes, Coccus viridis]

Novius cardinalis:
  role: natural enemy
  guild: predator
  common: [vedalia beetle, vedalia ladybird]
  synonyms: [Rodolia cardinalis, Vedalia cardinalis]
  preys on: [Icerya purchasi]

Delphastus catalinae:
  role: natural enemy
  guild: predator
  preys on: [Bemisia tabaci (egg), Bemisia tabaci (nymph), Trialeurodes vaporariorum (egg), Trialeurodes vaporariorum (nymph)]

Stethorus punctillum:
  role: natural enemy
  guild: predator
  synonyms: [Stethorus pusillus]
  preys on: [Tetranychus urticae, Panonychus ulmi]

Rhyzobius lophanthae:
  role: natural enemy
  guild: predator
  common: [scale destroyer]
  synonyms: [Lindorus lophanthae]
  preys on: [Diaspididae, Aonidiella aurantii]

Chrysopidae:
  role: natural enemy
  guild: predator
  common: [green lacewing, lacewing, aphid lion, chrysopid]
  larva preys on: [Aphididae]
  managed by:
    monitoring:
      - Look for single eggs on hair-like stalks, and for larvae with sickle-shaped jaws among the pests
    biological:
      - Grow flowering plants near the crop, because many adult lacewings need nectar and pollen to lay eggs
      - Keep ants off the plants and avoid broad-spectrum sprays while lacewing larvae are feeding

Hemerobiidae:
  role: natural enemy
  guild: predator
  common: [brown lacewing, hemerobiid]
  preys on: [Aphididae]

Chrysoperla:
  role: natural enemy
  guild: predator
  larva preys on: [Aphididae]

Chrysoperla carnea:
  role: natural enemy
  guild: predator
  common: [common green lacewing]
  synonyms: [Chrysopa carnea]
  larva preys on: [Aphis gossypii, Myzus persicae, Nasonovia ribisnigri, Planococcus citri, Bemisia tabaci (nymph), Helicoverpa armigera (egg), Chloridea virescens (egg), Bactericera cockerelli (nymph), Brevicoryne brassicae]

Chrysoperla externa:
  role: natural enemy
  guild: predator
  synonyms: [Chrysopa externa]
  larva preys on: [Aphis gossypii, Schizaphis graminum, Bemisia tabaci (nymph), Spodoptera frugiperda (egg)]

Syrphidae:
  common: [hoverfly, hover fly, syrphid, syrphid fly, flower fly]

Syrphinae:
  role: natural enemy
  guild: predator
  common: [aphid-eating hoverfly]
  larva preys on: [Aphididae]
  managed by:
    monitoring:
      - Search aphid colonies for white oval eggs and legless tapering larvae, since adults on flowers do not show control
    biological:
      - Sow open flowers such as sweet alyssum, buckwheat or coriander, because adults need pollen to lay eggs
      - Avoid broad-spectrum sprays while hoverfly larvae are feeding in the aphid colonies

Episyrphus balteatus:
  role: natural enemy
  guild: predator
  common: [marmalade hoverfly]
  synonyms: [Syrphus balteatus]
  belongs to: [Syrphinae]
  larva preys on: [Sitobion avenae, Brevicoryne brassicae, Aphis fabae, Myzus persicae, Dysaphis plantaginea, Nasonovia ribisnigri, Acyrthosiphon pisum]

Eupeodes corollae:
  role: natural enemy
  guild: predator
  common: [migrant hoverfly]
  synonyms: [Metasyrphus corollae, Syrphus corollae]
  belongs to: [Syrphinae]
  larva preys on: [Myzus persicae, Aphis gossypii, Aphis fabae]

Allograpta obliqua:
  role: natural enemy
  guild: predator
  common: [oblique streaktail]
  belongs to: [Syrphinae]
  larva preys on: [Nasonovia ribisnigri, Aphis gossypii, Melanaphis sacchari]

Ischiodon scutellaris:
  role: natural enemy
  guild: predator
  common: [yellow-shouldered hoverfly]
  belongs to: [Syrphinae]
  larva preys on: [Aphis craccivora, Aphis gossypii, Lipaphis erysimi]

Aphidoletes aphidimyza:
  role: natural enemy
  guild: predator
  common: [aphid midge, aphid gall midge]
  larva preys on: [Aphididae, Aphis gossypii, Myzus persicae, Aphis pomi, Macrosiphum euphorbiae, Aulacorthum solani]

Feltiella acarisuga:
  role: natural enemy
  guild: predator
  common: [spider mite gall midge]
  synonyms: [Therodiplosis persicae]
  larva preys on: [Tetranychus urticae]

Orius:
  role: natural enemy
  guild: predator
  common: [minute pirate bug, pirate bug]
  preys on: [Thripidae]
  managed by:
    monitoring:
      - Tap flowers and shoot tips over a white tray and count the bugs and their orange nymphs along with the thrips
    biological:
      - Keep pollen-rich flowers in or beside the crop so that the bugs stay when prey is scarce
      - Release the bugs once the crop is flowering, before thrips build up, and avoid broad-spectrum sprays afterwards

Orius insidiosus:
  role: natural enemy
  guild: predator
  common: [insidious flower bug]
  preys on: [Frankliniella occidentalis, Thrips palmi, Aphis glycines, Helicoverpa zea (egg), Ostrinia nubilalis (egg), Spodoptera frugiperda (egg), Tetranychus urticae]

Orius laevigatus:
  role: natural enemy
  guild: predator
  preys on: [Frankliniella occidentalis, Thrips tabaci]

Orius sauteri:
  role: natural enemy
  guild: predator
  preys on: [Thrips palmi, Frankliniella occidentalis]

Anthocoris nemoralis:
  role: natural enemy
  guild: predator
  preys on: [Cacopsylla pyri (egg), Cacopsylla pyri (nymph)]

Macrolophus pygmaeus:
  role: natural enemy
  guild: predator
  preys on: [Trialeurodes vaporariorum, Bemisia tabaci, Tuta absoluta (egg), Myzus persicae, Tetranychus urticae]

Nesidiocoris tenuis:
  role: natural enemy
  guild: predator
  common: [tomato mirid]
  synonyms: [Cyrtopeltis tenuis]
  preys on: [Bemisia tabaci, Trialeurodes vaporariorum, Tuta absoluta (egg)]
  managed by:
    monitoring:
      - Check shoots for brown rings and flowers for drop, because this bug feeds on the crop when prey runs short

Cyrtorhinus lividipennis:
  role: natural enemy
  guild: predator
  common: [green mirid bug]
  preys on: [Nilaparvata lugens (egg), Nilaparvata lugens (nymph), Sogatella furcifera (egg), Laodelphax striatellus (egg), Nephotettix virescens (egg)]

Geocoris:
  role: natural enemy
  guild: predator
  common: [big-eyed bug, bigeyed bug]
  preys on: [Aphididae, Tetranychidae]

Geocoris punctipes:
  role: natural enemy
  guild: predator
  preys on: [Bemisia tabaci, Helicoverpa zea (egg), Chloridea virescens (egg), Chrysodeixis includens (egg), Lygus hesperus (nymph)]

Nabis:
  role: natural enemy
  guild: predator
  common: [damsel bug, nabid]
  preys on: [Aphididae, Lygus (nymph)]

Nabis americoferus:
  role: natural enemy
  guild: predator
  common: [common damsel bug]
  preys on: [Acyrthosiphon pisum, Empoasca fabae, Lygus hesperus (nymph)]

Podisus maculiventris:
  role: natural enemy
  guild: predator
  common: [spined soldier bug]
  inherits: no
  preys on: [Leptinotarsa decemlineata (larva), Epilachna varivestis (larva), Spodoptera exigua (larva), Spodoptera frugiperda (larva), Trichoplusia ni (larva), Pieris rapae (larva)]

Podisus nigrispinus:
  role: natural enemy
  guild: predator
  inherits: no
  preys on: [Anticarsia gemmatalis (larva), Spodoptera frugiperda (larva), Tuta absoluta (larva)]

Microvelia douglasi:
  role: natural enemy
  guild: predator
  synonyms: [Microvelia douglasi atrolineata]
  preys on: [Nilaparvata lugens (nymph), Sogatella furcifera (nymph)]

Carabidae:
  role: natural enemy
  guild: predator
  common: [ground beetle, carabid, carabid beetle]
  managed by:
    monitoring:
      - Sink pitfall traps level with the soil and empty them every few days, as most ground beetles hunt at night
    biological:
      - Keep tussocky grass banks and field margins where the beetles can shelter and overwinter
      - Cultivate less deeply and less often, and leave mulch on the surface, to spare the larvae in the soil

Pterostichus melanarius:
  role: natural enemy
  guild: predator
  common: [common black ground beetle]
  preys on: [Deroceras reticulatum, Rhopalosiphum padi, Sitobion avenae, Sitodiplosis mosellana (larva)]

Calosoma sycophanta:
  role: natural enemy
  guild: predator
  common: [forest caterpillar hunter]
  preys on: [Lymantria dispar (larva)]

Dalotia coriaria:
  role: natural enemy
  guild: predator
  common: [greenhouse rove beetle]
  synonyms: [Atheta coriaria]
  preys on: [Sciaridae (egg), Sciaridae (larva), Frankliniella occidentalis]

Aleochara bilineata:
  role: natural enemy
  guild: predator
  adult preys on: [Delia radicum (egg), Delia radicum (larva), Delia antiqua (egg)]
  larva parasitises: [Delia radicum, Delia antiqua]

Paederus fuscipes:
  role: natural enemy
  guild: predator
  preys on: [Nilaparvata lugens, Sogatella furcifera, Nephotettix virescens]

Forficula auricularia:
  role: natural enemy
  guild: predator
  common: [European earwig, common earwig]
  preys on: [Eriosoma lanigerum, Aphis pomi, Cacopsylla pyri, Epiphyas postvittana (larva)]
  managed by:
    monitoring:
      - Count earwigs in rolled cardboard shelters, and check stone fruit and soft fruit, which they can damage

Doru luteipes:
  role: natural enemy
  guild: predator
  preys on: [Spodoptera frugiperda (egg), Spodoptera frugiperda (larva), Helicoverpa zea (egg), Rhopalosiphum maidis]

Oecophylla smaragdina:
  role: natural enemy
  guild: predator
  common: [Asian weaver ant, green tree ant, weaver ant]
  preys on: [Helopeltis, Papilio demoleus (larva)]

Oecophylla longinoda:
  role: natural enemy
  guild: predator
  common: [African weaver ant, weaver ant]
  preys on: [Bactrocera dorsalis (larva), Helopeltis]

Mantodea:
  role: natural enemy
  guild: predator
  common: [praying mantis, mantis, mantid, praying mantid]

Araneae:
  role: natural enemy
  guild: predator
  common: [spider]
  managed by:
    monitoring:
      - Count webs in the early morning dew, and tap plants over a tray to count the hunting spiders
    biological:
      - Leave mulch, grassy margins and plants on bunds to shelter spiders through harvest and cultivation
      - Avoid broad-spectrum sprays, above all early in the season while spiders are moving into the crop

Lycosidae:
  role: natural enemy
  guild: predator
  common: [wolf spider, lycosid]

Pardosa pseudoannulata:
  role: natural enemy
  guild: predator
  common: [pond wolf spider]
  synonyms: [Lycosa pseudoannulata]
  preys on: [Nilaparvata lugens, Sogatella furcifera, Laodelphax striatellus, Nephotettix virescens, Rice stem borer (adult), Cnaphalocrocis medinalis, Cyrtorhinus lividipennis]

Phytoseiidae:
  role: natural enemy
  guild: predator
  common: [predatory mite, phytoseiid, phytoseiid mite]
  managed by:
    monitoring:
      - Check leaf undersides with a hand lens for shiny, fast, pear-shaped mites, and note the share of infested leaves with them
    biological:
      - Release a species suited to the pest and the climate while pest numbers are still low
      - Avoid broad-spectrum sprays and keep dust down so that resident predatory mites survive

Phytoseiulus persimilis:
  role: natural enemy
  guild: predator
  common: [Chilean predatory mite]
  synonyms: [Phytoseiulus riegeli]
  preys on: [Tetranychus urticae]

Phytoseiulus macropilis:
  role: natural enemy
  guild: predator
  preys on: [Tetranychus urticae]

Phytoseiulus longipes:
  role: natural enemy
  guild: predator
  synonyms: [Mesoseiulus longipes]
  preys on: [Tetranychus evansi, Tetranychus urticae]

Neoseiulus californicus:
  role: natural enemy
  guild: predator
  synonyms: [Amblyseius californicus]
  preys on: [Tetranychus urticae, Panonychus ulmi, Panonychus citri, Polyphagotarsonemus latus, Phytonemus pallidus]

Neoseiulus cucumeris:
  role: natural enemy
  guild: predator
  common: [cucumeris mite]
  synonyms: [Amblyseius cucumeris]
  preys on: [Frankliniella occidentalis (larva), Thrips tabaci (larva), Polyphagotarsonemus latus, Phytonemus pallidus]

Neoseiulus baraki:
  role: natural enemy
  guild: predator
  synonyms: [Amblyseius baraki]
  preys on: [Aceria guerreronis]

Amblyseius swirskii:
  role: natural enemy
  guild: predator
  common: [swirski mite]
  synonyms: [Typhlodromips swirskii]
  preys on: [Bemisia tabaci (egg), Bemisia tabaci (nymph), Trialeurodes vaporariorum (egg), Frankliniella occidentalis (larva), Scirtothrips dorsalis (larva), Thrips palmi (larva), Polyphagotarsonemus latus, Aphidoletes aphidimyza (egg)]

Amblyseius andersoni:
  role: natural enemy
  guild: predator
  synonyms: [Amblyseius potentillae]
  preys on: [Panonychus ulmi, Tetranychus urticae, Aculops lycopersici]

Typhlodromus pyri:
  role: natural enemy
  guild: predator
  preys on: [Panonychus ulmi, Tetranychus urticae]

Typhlodromalus aripo:
  role: natural enemy
  guild: predator
  synonyms: [Amblyseius aripo]
  preys on: [Mononychellus tanajoa]

Stratiolaelaps scimitus:
  role: natural enemy
  guild: predator
  synonyms: [Hypoaspis scimitus]
  preys on: [Sciaridae (larva), Frankliniella occidentalis]

Trichogramma:
  role: natural enemy
  guild: parasitoid
  common: [trichogramma wasp]
  parasitises: [Lepidoptera (egg)]
  managed by:
    monitoring:
      - Collect moth eggs and keep them for several days, then count those that have turned black, which are parasitised
    biological:
      - Release a species suited to the pest as soon as moths start to lay, and repeat through the egg-laying period
      - Shield release cards from ants, rain and direct sun, and avoid broad-spectrum sprays around each release

Trichogramma pretiosum:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Helicoverpa zea (egg), Helicoverpa armigera (egg), Chloridea virescens (egg), Anticarsia gemmatalis (egg), Chrysodeixis includens (egg), Trichoplusia ni (egg), Spodoptera frugiperda (egg), Tuta absoluta (egg), Plutella xylostella (egg), Manduca sexta (egg), Diaphania hyalinata (egg), Erinnyis ello (egg)]

Trichogramma chilonis:
  role: natural enemy
  guild: parasitoid
  synonyms: [Trichogramma confusum]
  inherits: no
  parasitises: [Helicoverpa armigera (egg), Chilo partellus (egg), Chilo suppressalis (egg), Cnaphalocrocis medinalis (egg), Earias vittella (egg), Leucinodes orbonalis (egg), Ostrinia furnacalis (egg), Plutella xylostella (egg), Papilio demoleus (egg), Pectinophora gossypiella (egg), Eudocima phalonia (egg)]

Trichogramma brassicae:
  role: natural enemy
  guild: parasitoid
  synonyms: [Trichogramma maidis]
  inherits: no
  parasitises: [Ostrinia nubilalis (egg), Mamestra brassicae (egg), Pieris rapae (egg)]

Trichogramma evanescens:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Ostrinia nubilalis (egg), Ostrinia furnacalis (egg), Mamestra brassicae (egg), Pieris rapae (egg), Pieris brassicae (egg), Lobesia botrana (egg), Helicoverpa armigera (egg), Autographa gamma (egg)]

Trichogramma japonicum:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Scirpophaga incertulas (egg), Chilo suppressalis (egg), Cnaphalocrocis medinalis (egg)]

Trichogramma dendrolimi:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Ostrinia furnacalis (egg), Chilo suppressalis (egg), Grapholita molesta (egg), Helicoverpa armigera (egg)]

Trichogramma ostriniae:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Ostrinia furnacalis (egg), Ostrinia nubilalis (egg)]

Trichogramma galloi:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Diatraea saccharalis (egg)]

Trichogramma platneri:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Cydia pomonella (egg), Amyelois transitella (egg)]

Trichogrammatoidea cryptophlebiae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Thaumatotibia leucotreta (egg)]

Telenomus remus:
  role: natural enemy
  guild: parasitoid
  parasitises: [Spodoptera frugiperda (egg), Spodoptera litura (egg), Spodoptera littoralis (egg), Spodoptera exigua (egg)]

Telenomus podisi:
  role: natural enemy
  guild: parasitoid
  parasitises: [Euschistus heros (egg), Podisus maculiventris (egg)]

Trissolcus basalis:
  role: natural enemy
  guild: parasitoid
  synonyms: [Asolcus basalis]
  parasitises: [Nezara viridula (egg), Euschistus heros (egg)]

Trissolcus japonicus:
  role: natural enemy
  guild: parasitoid
  common: [samurai wasp]
  synonyms: [Trissolcus halyomorphae]
  parasitises: [Halyomorpha halys (egg)]

Trissolcus semistriatus:
  role: natural enemy
  guild: parasitoid
  synonyms: [Asolcus semistriatus]
  parasitises: [Eurygaster integriceps (egg)]

Gryon aetherium:
  role: natural enemy
  guild: parasitoid
  parasitises: [Bagrada hilaris (egg)]

Hadronotus pennsylvanicus:
  role: natural enemy
  guild: parasitoid
  synonyms: [Gryon pennsylvanicum]
  parasitises: [Anasa tristis (egg)]

Platygaster oryzae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Orseolia oryzae]

Amitus hesperidum:
  role: natural enemy
  guild: parasitoid
  parasitises: [Aleurocanthus woglumi (nymph)]

Anagrus nilaparvatae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Nilaparvata lugens (egg), Sogatella furcifera (egg), Laodelphax striatellus (egg)]

Anagrus virlai:
  role: natural enemy
  guild: parasitoid
  parasitises: [Dalbulus maidis (egg)]

Anaphes flavipes:
  role: natural enemy
  guild: parasitoid
  parasitises: [Oulema melanopus (egg)]

Cosmocomoidea ashmeadi:
  role: natural enemy
  guild: parasitoid
  synonyms: [Gonatocerus ashmeadi]
  parasitises: [Homalodisca vitripennis (egg)]

Aphidius:
  role: natural enemy
  guild: parasitoid
  common: [aphid mummy wasp]
  parasitises: [Aphididae]
  managed by:
    monitoring:
      - Count swollen, papery brown mummies alongside the live aphids each week to see whether parasitism is rising
    biological:
      - Release a species suited to the aphid at the first sign of it, or keep banker plants in the greenhouse
      - Leave leaves that carry mummies in the crop, and keep ants away from the aphid colonies

Aphidius colemani:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Aphis gossypii, Myzus persicae, Rhopalosiphum padi, Schizaphis graminum, Aphis craccivora, Pentalonia nigronervosa]

Aphidius ervi:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Acyrthosiphon pisum, Macrosiphum euphorbiae, Aulacorthum solani, Sitobion avenae, Myzus persicae]

Aphidius gifuensis:
  role: natural enemy
  guild: parasitoid
  inherits: no
  parasitises: [Myzus persicae, Aulacorthum solani, Sitobion avenae]

Diaeretiella rapae:
  role: natural enemy
  guild: parasitoid
  common: [cabbage aphid parasitoid]
  synonyms: [Aphidius rapae]
  parasitises: [Brevicoryne brassicae, Lipaphis erysimi, Myzus persicae, Diuraphis noxia]

Lysiphlebus testaceipes:
  role: natural enemy
  guild: parasitoid
  synonyms: [Aphidius testaceipes]
  parasitises: [Schizaphis graminum, Aphis gossypii, Aphis fabae, Aphis craccivora, Rhopalosiphum padi, Rhopalosiphum maidis, Melanaphis sacchari, Aphis citricidus]

Cotesia flavipes:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles flavipes]
  parasitises: [Diatraea saccharalis (larva), Chilo partellus (larva), Sesamia inferens (larva)]

Cotesia sesamiae:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles sesamiae]
  parasitises: [Busseola fusca (larva), Chilo partellus (larva)]

Cotesia glomerata:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles glomeratus]
  parasitises: [Pieris brassicae (larva), Pieris rapae (larva)]

Cotesia rubecula:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles rubecula]
  parasitises: [Pieris rapae (larva)]
  competes with: [Cotesia glomerata]

Cotesia vestalis:
  role: natural enemy
  guild: parasitoid
  synonyms: [Cotesia plutellae, Apanteles plutellae]
  parasitises: [Plutella xylostella (larva)]

Cotesia marginiventris:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles marginiventris]
  parasitises: [Spodoptera frugiperda (larva), Spodoptera exigua (larva), Helicoverpa zea (larva), Chloridea virescens (larva), Trichoplusia ni (larva), Chrysodeixis includens (larva), Mythimna unipuncta (larva), Spoladea recurvalis (larva)]

Cotesia congregata:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles congregatus]
  parasitises: [Manduca sexta (larva)]

Microplitis mediator:
  role: natural enemy
  guild: parasitoid
  parasitises: [Mamestra brassicae (larva), Helicoverpa armigera (larva), Mythimna separata (larva)]

Habrobracon hebetor:
  role: natural enemy
  guild: parasitoid
  synonyms: [Bracon hebetor]
  parasitises: [Helicoverpa armigera (larva), Amyelois transitella (larva), Phthorimaea operculella (larva), Earias vittella (larva)]

Bracon cephi:
  role: natural enemy
  guild: parasitoid
  parasitises: [Cephus cinctus (larva)]

Macrocentrus ancylivorus:
  role: natural enemy
  guild: parasitoid
  synonyms: [Macrocentrus ancylivora]
  parasitises: [Grapholita molesta (larva), Anarsia lineatella (larva)]

Dolichogenidea gelechiidivoris:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles gelechiidivoris]
  parasitises: [Tuta absoluta (larva), Phthorimaea operculella (larva)]

Dolichogenidea tasmanica:
  role: natural enemy
  guild: parasitoid
  synonyms: [Apanteles tasmanica]
  parasitises: [Epiphyas postvittana (larva)]

Therophilus javanus:
  role: natural enemy
  guild: parasitoid
  synonyms: [Bassus javanus]
  parasitises: [Maruca vitrata (larva)]

Diachasmimorpha longicaudata:
  role: natural enemy
  guild: parasitoid
  synonyms: [Biosteres longicaudatus, Opius longicaudatus]
  parasitises: [Ceratitis capitata (larva), Bactrocera dorsalis (larva), Bactrocera zonata (larva), Bactrocera tryoni (larva), Anastrepha ludens (larva), Anastrepha fraterculus (larva)]

Fopius arisanus:
  role: natural enemy
  guild: parasitoid
  synonyms: [Biosteres arisanus, Opius oophilus]
  parasitises: [Bactrocera dorsalis (egg), Bactrocera tryoni (egg), Bactrocera zonata (egg), Ceratitis capitata (egg)]

Psyttalia concolor:
  role: natural enemy
  guild: parasitoid
  synonyms: [Opius concolor]
  parasitises: [Bactrocera oleae (larva), Ceratitis capitata (larva)]

Psyttalia fletcheri:
  role: natural enemy
  guild: parasitoid
  synonyms: [Opius fletcheri]
  parasitises: [Zeugodacus cucurbitae (larva)]

Diachasma alloeum:
  role: natural enemy
  guild: parasitoid
  synonyms: [Opius alloeus]
  parasitises: [Rhagoletis pomonella (larva)]

Opius phaseoli:
  role: natural enemy
  guild: parasitoid
  parasitises: [Ophiomyia phaseoli (larva)]

Dacnusa sibirica:
  role: natural enemy
  guild: parasitoid
  parasitises: [Liriomyza huidobrensis (larva), Liriomyza trifolii (larva)]

Peristenus digoneutis:
  role: natural enemy
  guild: parasitoid
  parasitises: [Lygus lineolaris (nymph)]

Diadegma semiclausum:
  role: natural enemy
  guild: parasitoid
  synonyms: [Diadegma eucerophaga]
  parasitises: [Plutella xylostella (larva)]

Campoletis chlorideae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Helicoverpa armigera (larva), Spodoptera litura (larva), Spodoptera frugiperda (larva), Mythimna separata (larva)]

Trathala flavoorbitalis:
  role: natural enemy
  guild: parasitoid
  parasitises: [Leucinodes orbonalis (larva)]

Bathyplectes curculionis:
  role: natural enemy
  guild: parasitoid
  parasitises: [Hypera postica (larva)]

Tersilochus heterocerus:
  role: natural enemy
  guild: parasitoid
  parasitises: [Brassicogethes aeneus (larva)]

Encarsia:
  role: natural enemy
  guild: parasitoid
  managed by:
    monitoring:
      - Check the undersides of older leaves for darkened whitefly nymphs or scales and for round exit holes
    biological:
      - Leave pruned leaves that carry parasitised hosts in the crop until the wasps have emerged
      - Keep ants off the plants and avoid broad-spectrum sprays while the wasps are active

Encarsia formosa:
  role: natural enemy
  guild: parasitoid
  common: [greenhouse whitefly parasitoid]
  parasitises: [Trialeurodes vaporariorum (nymph), Bemisia tabaci (nymph), Aleyrodes proletella (nymph)]

Encarsia guadeloupae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Aleurodicus dispersus (nymph)]

Encarsia perniciosi:
  role: natural enemy
  guild: parasitoid
  synonyms: [Prospaltella perniciosi]
  parasitises: [Diaspidiotus perniciosus, Aonidiella aurantii]

Eretmocerus eremicus:
  role: natural enemy
  guild: parasitoid
  parasitises: [Bemisia tabaci (nymph), Trialeurodes vaporariorum (nymph)]

Eretmocerus mundus:
  role: natural enemy
  guild: parasitoid
  parasitises: [Bemisia tabaci (nymph)]

Aphelinus mali:
  role: natural enemy
  guild: parasitoid
  common: [woolly apple aphid parasitoid]
  parasitises: [Eriosoma lanigerum]

Aphelinus abdominalis:
  role: natural enemy
  guild: parasitoid
  parasitises: [Macrosiphum euphorbiae, Aulacorthum solani, Myzus persicae, Sitobion avenae]

Aphytis melinus:
  role: natural enemy
  guild: parasitoid
  common: [red scale parasitoid]
  parasitises: [Aonidiella aurantii]

Anagyrus lopezi:
  role: natural enemy
  guild: parasitoid
  common: [cassava mealybug parasitoid]
  synonyms: [Apoanagyrus lopezi, Epidinocarsis lopezi]
  parasitises: [Phenacoccus manihoti]

Anagyrus vladimiri:
  role: natural enemy
  guild: parasitoid
  parasitises: [Planococcus ficus, Planococcus citri]

Anagyrus kamali:
  role: natural enemy
  guild: parasitoid
  parasitises: [Maconellicoccus hirsutus]

Acerophagus papayae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Paracoccus marginatus]

Aenasius arizonensis:
  role: natural enemy
  guild: parasitoid
  synonyms: [Aenasius bambawalei]
  parasitises: [Phenacoccus solenopsis]

Metaphycus helvolus:
  role: natural enemy
  guild: parasitoid
  parasitises: [Saissetia oleae (nymph), Coccus hesperidum (nymph)]

Ageniaspis citricola:
  role: natural enemy
  guild: parasitoid
  parasitises: [Phyllocnistis citrella (egg), Phyllocnistis citrella (larva)]

Diglyphus isaea:
  role: natural enemy
  guild: parasitoid
  parasitises: [Liriomyza (larva), Liriomyza trifolii (larva), Liriomyza sativae (larva), Liriomyza huidobrensis (larva)]

Tamarixia radiata:
  role: natural enemy
  guild: parasitoid
  synonyms: [Tetrastichus radiatus]
  parasitises: [Diaphorina citri (nymph)]

Tamarixia dryi:
  role: natural enemy
  guild: parasitoid
  synonyms: [Tetrastichus dryi]
  parasitises: [Trioza erytreae (nymph)]

Tamarixia triozae:
  role: natural enemy
  guild: parasitoid
  synonyms: [Tetrastichus triozae]
  parasitises: [Bactericera cockerelli (nymph)]

Tetrastichus julis:
  role: natural enemy
  guild: parasitoid
  parasitises: [Oulema melanopus (larva)]

Pediobius foveolatus:
  role: natural enemy
  guild: parasitoid
  parasitises: [Epilachna varivestis (larva), Epilachna borealis (larva), Henosepilachna vigintioctopunctata (larva)]

Phymastichus coffea:
  role: natural enemy
  guild: parasitoid
  parasitises: [Hypothenemus hampei (adult)]

Cephalonomia stephanoderis:
  role: natural enemy
  guild: parasitoid
  parasitises: [Hypothenemus hampei (larva)]

Anisopteromalus calandrae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Sitophilus zeamais (larva), Callosobruchus maculatus (larva)]

Jaliscoa hunteri:
  role: natural enemy
  guild: parasitoid
  synonyms: [Catolaccus hunteri]
  parasitises: [Anthonomus eugenii (larva), Anthonomus grandis (larva)]

Leptopilina japonica:
  role: natural enemy
  guild: parasitoid
  parasitises: [Drosophila suzukii (larva)]

Trybliographa rapae:
  role: natural enemy
  guild: parasitoid
  parasitises: [Delia radicum (larva), Delia platura (larva)]

Tachinidae:
  role: natural enemy
  guild: parasitoid
  common: [tachinid fly, tachinid, tachina fly]
  managed by:
    monitoring:
      - Look for white oval eggs stuck to caterpillars, beetles or bugs, and keep a sample to see whether flies emerge
    biological:
      - Grow shallow flowers such as coriander, dill or buckwheat to feed the adult flies
      - Leave pests that carry tachinid eggs in the crop, and avoid broad-spectrum sprays

Trichopoda pennipes:
  role: natural enemy
  guild: parasitoid
  common: [feather-legged fly]
  parasitises: [Anasa tristis (adult), Nezara viridula (adult)]

Istocheta aldrichi:
  role: natural enemy
  guild: parasitoid
  common: [winsome fly]
  synonyms: [Hyperecteina aldrichi]
  parasitises: [Popillia japonica (adult)]

Beauveria bassiana:
  role: natural enemy
  guild: microbe
  common: [white muscardine fungus]
  infects: [Hypothenemus hampei (adult), Cosmopolites sordidus (adult), Cylas formicarius (adult), Rhynchophorus ferrugineus, Anthonomus grandis, Leptinotarsa decemlineata, Diabrotica speciosa, Dicladispa armigera, Lissorhoptrus oryzophilus, Sitophilus zeamais, Bemisia tabaci, Trialeurodes vaporariorum, Frankliniella occidentalis, Thrips tabaci, Aphis gossypii, Myzus persicae, Lygus lineolaris, Lygus hesperus, Dalbulus maidis, Diaphorina citri, Lycorma delicatula, Eurygaster integriceps, Ostrinia nubilalis (larva), Ostrinia furnacalis (larva), Plutella xylostella (larva), Rhagoletis cerasi (adult), Ceratitis capitata (adult), Tetranychus urticae]

Beauveria brongniartii:
  role: natural enemy
  guild: microbe
  synonyms: [Beauveria tenella]
  infects: [Melolontha melolontha (larva), Melolontha melolontha (adult)]

Cordyceps fumosorosea:
  role: natural enemy
  guild: microbe
  synonyms: [Isaria fumosorosea, Paecilomyces fumosoroseus]
  infects: [Bemisia tabaci, Trialeurodes vaporariorum, Diaphorina citri, Aphis gossypii, Bactericera cockerelli, Plutella xylostella (larva)]

Akanthomyces muscarius:
  role: natural enemy
  guild: microbe
  synonyms: [Lecanicillium muscarium]
  infects: [Trialeurodes vaporariorum, Bemisia tabaci, Frankliniella occidentalis, Myzus persicae]

Akanthomyces lecanii:
  role: natural enemy
  guild: microbe
  common: [white halo fungus]
  synonyms: [Lecanicillium lecanii, Verticillium lecanii]
  infects: [Coccus viridis, Coccus hesperidum]
  parasitises: [Hemileia vastatrix]

Metarhizium anisopliae:
  role: natural enemy
  guild: microbe
  common: [green muscardine fungus]
  infects: [Nilaparvata lugens, Leptocorisa, Megalurothrips sjostedti, Frankliniella occidentalis, Thrips tabaci, Aphis craccivora, White grub (larva), Holotrichia consanguinea (larva), Oryctes rhinoceros (larva), Rhynchophorus ferrugineus, Cosmopolites sordidus, Cylas formicarius, Ceratitis capitata, Bactrocera dorsalis, Zeugodacus cucurbitae, Tuta absoluta, Spodoptera frugiperda, Euschistus heros, Tetranychus urticae, Tetranychus evansi]

Metarhizium brunneum:
  role: natural enemy
  guild: microbe
  infects: [Agriotes (larva), Otiorhynchus sulcatus (larva), Popillia japonica, Daktulosphaira vitifoliae]

Metarhizium acridum:
  role: natural enemy
  guild: microbe
  synonyms: [Metarhizium anisopliae var. acridum]
  infects: [Acrididae, Schistocerca gregaria, Locusta migratoria, Zonocerus variegatus]

Metarhizium rileyi:
  role: natural enemy
  guild: microbe
  synonyms: [Nomuraea rileyi]
  infects: [Anticarsia gemmatalis (larva), Chrysodeixis includens (larva), Spodoptera frugiperda (larva), Spodoptera litura (larva), Spodoptera exigua (larva), Helicoverpa armigera (larva), Helicoverpa zea (larva), Trichoplusia ni (larva)]

Pochonia chlamydosporia:
  role: natural enemy
  guild: microbe
  synonyms: [Verticillium chlamydosporium, Metacordyceps chlamydosporia]
  infects: [Meloidogyne incognita (egg), Meloidogyne javanica (egg), Globodera pallida (egg), Globodera rostochiensis (egg), Heterodera glycines (egg)]

Purpureocillium lilacinum:
  role: natural enemy
  guild: microbe
  synonyms: [Paecilomyces lilacinus]
  infects: [Meloidogyne incognita (egg), Meloidogyne javanica (egg), Globodera rostochiensis (egg), Globodera pallida (egg), Radopholus similis]

Hirsutella thompsonii:
  role: natural enemy
  guild: microbe
  infects: [Phyllocoptruta oleivora, Aceria guerreronis, Mononychellus tanajoa]

Bacillus thuringiensis:
  role: natural enemy
  guild: microbe
  common: [Bt]
  infects: [Plutella xylostella (larva), Pieris rapae (larva), Pieris brassicae (larva), Trichoplusia ni (larva), Autographa gamma (larva), Mamestra brassicae (larva), Hellula undalis (larva), Crocidolomia pavonana (larva), Helicoverpa armigera (larva), Helicoverpa zea (larva), Chloridea virescens (larva), Chrysodeixis includens (larva), Anticarsia gemmatalis (larva), Spodoptera exigua (larva), Spodoptera frugiperda (larva), Ostrinia nubilalis (larva), Cnaphalocrocis medinalis (larva), Maruca vitrata (larva), Diaphania hyalinata (larva), Tuta absoluta (larva), Phthorimaea operculella (larva), Anarsia lineatella (larva), Lobesia botrana (larva), Epiphyas postvittana (larva), Manduca sexta (larva), Erinnyis ello (larva), Papilio demoleus (larva), Lymantria dispar (larva), Leptinotarsa decemlineata (larva), Sciaridae (larva)]

Bacillus subtilis:
  role: natural enemy
  guild: microbe
  common: [hay bacillus]
  competes with: [Rhizoctonia solani, Botrytis cinerea, Fusarium oxysporum, Sclerotinia sclerotiorum, Podosphaera xanthii]

Bacillus velezensis:
  role: natural enemy
  guild: microbe
  synonyms: [Bacillus amyloliquefaciens subsp. plantarum, Bacillus methylotrophicus]
  competes with: [Rhizoctonia solani, Botrytis cinerea, Fusarium oxysporum, Fusarium graminearum, Ralstonia solanacearum, Erwinia amylovora]

Bacillus amyloliquefaciens:
  role: natural enemy
  guild: microbe
  competes with: [Botrytis cinerea, Sclerotinia sclerotiorum, Fusarium oxysporum, Ralstonia solanacearum]

Pasteuria penetrans:
  role: natural enemy
  guild: microbe
  synonyms: [Bacillus penetrans]
  infects: [Meloidogyne incognita, Meloidogyne javanica]

Trichoderma harzianum:
  role: natural enemy
  guild: microbe
  parasitises: [Rhizoctonia solani, Sclerotinia sclerotiorum]
  competes with: [Botrytis cinerea, Fusarium oxysporum, Macrophomina phaseolina]

Trichoderma asperellum:
  role: natural enemy
  guild: microbe
  parasitises: [Rhizoctonia solani, Sclerotinia sclerotiorum, Phytophthora megakarya]
  competes with: [Fusarium oxysporum, Phytophthora capsici]

Ampelomyces quisqualis:
  role: natural enemy
  guild: microbe
  synonyms: [Cicinnobolus cesatii]
  parasitises: [Erysiphe necator, Podosphaera xanthii, Podosphaera leucotricha]

Paraphaeosphaeria minitans:
  role: natural enemy
  guild: microbe
  synonyms: [Coniothyrium minitans, Paraconiothyrium minitans]
  parasitises: [Sclerotinia sclerotiorum]

Cydia pomonella granulovirus:
  role: natural enemy
  guild: microbe
  common: [CpGV, codling moth granulovirus]
  synonyms: [Betabaculovirus cypomonellae]
  infects: [Cydia pomonella (larva)]

Helicoverpa armigera nucleopolyhedrovirus:
  role: natural enemy
  guild: microbe
  common: [HearNPV, HaNPV]
  synonyms: [Alphabaculovirus helarmigerae]
  infects: [Helicoverpa armigera (larva), Helicoverpa zea (larva), Chloridea virescens (larva)]

Spodoptera frugiperda multiple nucleopolyhedrovirus:
  role: natural enemy
  guild: microbe
  common: [SfMNPV]
  infects: [Spodoptera frugiperda (larva)]

Spodoptera exempta nucleopolyhedrovirus:
  role: natural enemy
  guild: microbe
  common: [SpexNPV]
  infects: [Spodoptera exempta (larva)]

Anticarsia gemmatalis multiple nucleopolyhedrovirus:
  role: natural enemy
  guild: microbe
  common: [AgMNPV]
  infects: [Anticarsia gemmatalis (larva)]

Oryctes rhinoceros nudivirus:
  role: natural enemy
  guild: microbe
  common: [OrNV, Oryctes virus]
  infects: [Oryctes rhinoceros (larva), Oryctes rhinoceros (adult)]

Steinernema carpocapsae:
  role: natural enemy
  guild: microbe
  synonyms: [Neoaplectana carpocapsae]
  infects: [Cydia pomonella (larva), Grapholita molesta (larva), Amyelois transitella (larva), Agrotis ipsilon (larva), Agrotis segetum (larva), Spodoptera frugiperda (larva), Spodoptera litura (larva), Tuta absoluta (larva), Plutella xylostella (larva), Rhynchophorus ferrugineus, Cosmopolites sordidus, Otiorhynchus sulcatus (larva)]

Steinernema feltiae:
  role: natural enemy
  guild: microbe
  synonyms: [Neoaplectana bibionis]
  infects: [Sciaridae (larva), Frankliniella occidentalis, Cydia pomonella (larva), Tuta absoluta (larva), Liriomyza trifolii (larva), Liriomyza huidobrensis (larva), Delia radicum (larva)]

Steinernema riobrave:
  role: natural enemy
  guild: microbe
  synonyms: [Steinernema riobravis]
  infects: [Conotrachelus nenuphar (larva), Helicoverpa zea (larva), Pectinophora gossypiella (larva), Acalymma vittatum (larva)]

Heterorhabditis bacteriophora:
  role: natural enemy
  guild: microbe
  synonyms: [Heterorhabditis heliothidis]
  infects: [Otiorhynchus sulcatus (larva), Popillia japonica (larva), Diabrotica virgifera (larva), Diabrotica undecimpunctata (larva), Cylas formicarius (larva), Thaumatotibia leucotreta (larva), Ceratitis capitata (larva)]

Phasmarhabditis hermaphrodita:
  role: natural enemy
  guild: microbe
  common: [slug nematode]
  synonyms: [Pellioditis hermaphrodita]
  infects: [Deroceras reticulatum]
