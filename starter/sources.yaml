# What the starter model learns from. Each name is a folder of the data that `make starter` is given.
licence: Apache-2.0 for the heads. The photos' licences are listed by source.
unrelated: not-crops/val
limits:
  - Insects are seen only close up, so whiteflies, aphids, thrips and mites on a whole leaf or a trap are not assessed.
  - The only natural enemies it knows are two adult ladybirds.

sources:
  - name: plantdoc
    subject: leaf
    licence: CC BY 4.0; many photos come from the web, and AgML lists the set as CC BY-SA 4.0
    credit: Singh et al. 2020, doi:10.1145/3371158.3371196, through Roboflow and RoboKids007/AIPlantGrowthDetection
    labels:
      Apple Scab Leaf: Apple scab
      Apple leaf: Apple leaf
      Apple rust leaf: Apple rust
      Bell_pepper leaf: Bell pepper leaf
      Bell_pepper leaf spot: Bell pepper leaf spot
      Blueberry leaf: Blueberry leaf
      Cherry leaf: Cherry leaf
      Corn Gray leaf spot: Maize grey leaf spot
      Corn leaf blight: Maize leaf blight
      Corn rust leaf: Maize rust
      Peach leaf: Peach leaf
      Potato leaf: Potato leaf
      Potato leaf early blight: Potato early blight
      Potato leaf late blight: Potato late blight
      Raspberry leaf: Raspberry leaf
      Soyabean leaf: Soybean leaf
      Soybean leaf: Soybean leaf
      Squash Powdery mildew leaf: Squash powdery mildew
      Strawberry leaf: Strawberry leaf
      Tomato Early blight leaf: Tomato early blight
      Tomato Septoria leaf spot: Tomato Septoria leaf spot
      Tomato leaf: Tomato leaf
      Tomato leaf bacterial spot: Tomato bacterial spot
      Tomato leaf late blight: Tomato late blight
      Tomato leaf mosaic virus: Tomato mosaic virus
      Tomato leaf yellow virus: Tomato yellow leaf virus
      Tomato mold leaf: Tomato leaf mould
      Tomato two spotted spider mites leaf: Tomato spider mite damage
      grape leaf: Grape leaf
      grape leaf black rot: Grape black rot
  - name: beans
    subject: leaf
    licence: MIT
    credit: Makerere AI Lab and NaCRRI, Uganda
    labels:
      angular_leaf_spot: Bean angular leaf spot
      bean_rust: Bean rust
      healthy: Bean leaf
  - name: coffee
    subject: leaf
    licence: MIT
    credit: Esgario et al. 2020, doi:10.1016/j.compag.2019.105162; includes Embrapa photos
    labels:
      cercospora: Coffee Cercospora leaf spot
      healthy: Coffee leaf
      miner: Coffee leaf miner damage
      phoma: Coffee Phoma leaf spot
      rust: Coffee leaf rust
  - name: pests15
    subject: insect
    licence: CC BY 4.0, as its uploader claims; the photos' origin is not stated
    credit: Roboflow Universe, deepaks-workspace/pest-vision-major-vunmb
    labels:
      Hellula undalis: Hellula undalis
      Leaf Webber: Leaf webber moth
      ash weevil: Ash weevil
      blister beetle: Meloidae
      fruit fly: Tephritidae
      fruit sucking moth: Fruit-piercing moth
      helicoverpa: Helicoverpa
      leucinodes: Leucinodes
      mealy bug: Pseudococcidae
      pieris: Pieris
      plutella: Plutella
      root grubs: White grub
      schizaphis graminum: Schizaphis graminum
      uroleucon compositae: Uroleucon compositae
      whitefly: Aleyrodidae
  - name: rice-pests
    subject: insect
    licence: CC BY 4.0, as its uploader claims; the photos' origin is not stated
    credit: Roboflow Universe, rice-plant-pest-detection-5r6r7
    labels:
      grasshopper: Grasshopper
      rice bug: Rice bug
      rice leaf roller: Rice leaf roller
      rice stem borer: Rice stem borer
      caterpillar: Caterpillar
      planthopper: Planthopper
  - name: ladybirds
    subject: insect
    cutouts: true
    licence: MIT, as its uploader claims; the photos' origin is not stated
    credit: Godefroy Lambert, godefroylmb/Ladybug
    labels:
      Coccinella septempunctata: Coccinella septempunctata
      Harmonia axyridis: Harmonia axyridis
  - name: tomatoes
    subject: fruit
    licence: CC BY 4.0
    credit: Wu et al. 2023, doi:10.17632/8h3s6jkyff.1
    labels:
      green tomato: Green tomato
      red tomato: Red tomato

# Model-compiled. A class sits no deeper than its source's label justifies: a common name that
# covers several taxa is a `group` under the lowest taxon that holds them all. `entity` is what a name
# is in the knowledge graph.
taxa:
  Insecta: {rank: class, common_name: insect, entity: Insecta}
  Coleoptera: {rank: order, parent: Insecta, common_name: beetle, entity: Coleoptera}
  Coccinellidae: {rank: family, parent: Coleoptera, role: natural enemy, common_name: ladybird, entity: Coccinellidae}
  Coccinella: {rank: genus, parent: Coccinellidae, role: natural enemy, entity: Coccinella}
  Coccinella septempunctata: {rank: species, parent: Coccinella, role: natural enemy, common_name: seven-spot ladybird, stage: adult, entity: Coccinella septempunctata}
  Harmonia: {rank: genus, parent: Coccinellidae, role: natural enemy, entity: Harmonia}
  Harmonia axyridis: {rank: species, parent: Harmonia, role: natural enemy, common_name: harlequin ladybird, stage: adult, entity: Harmonia axyridis}
  Curculionidae: {rank: family, parent: Coleoptera, common_name: weevil, entity: Curculionidae}
  Ash weevil: {rank: group, parent: Curculionidae, role: pest, stage: adult, entity: Ash weevil}
  Meloidae: {rank: family, parent: Coleoptera, role: pest, common_name: blister beetle, stage: adult, entity: Meloidae}
  Scarabaeidae: {rank: family, parent: Coleoptera, common_name: scarab beetle, entity: Scarabaeidae}
  White grub: {rank: group, parent: Scarabaeidae, role: pest, common_name: root grub, stage: larva, entity: White grub}
  Diptera: {rank: order, parent: Insecta, common_name: fly, entity: Diptera}
  Tephritidae: {rank: family, parent: Diptera, role: pest, common_name: fruit fly, stage: adult, entity: Tephritidae}
  Hemiptera: {rank: order, parent: Insecta, common_name: bug, entity: Hemiptera}
  Aleyrodidae: {rank: family, parent: Hemiptera, role: pest, common_name: whitefly, entity: Aleyrodidae}
  Aphididae: {rank: family, parent: Hemiptera, role: pest, common_name: aphid, entity: Aphididae}
  Schizaphis: {rank: genus, parent: Aphididae, role: pest, entity: Schizaphis}
  Schizaphis graminum: {rank: species, parent: Schizaphis, role: pest, common_name: greenbug, entity: Schizaphis graminum}
  Uroleucon: {rank: genus, parent: Aphididae, role: pest, entity: Uroleucon}
  Uroleucon compositae: {rank: species, parent: Uroleucon, role: pest, common_name: safflower aphid, entity: Uroleucon compositae}
  Pseudococcidae: {rank: family, parent: Hemiptera, role: pest, common_name: mealybug, entity: Pseudococcidae}
  Planthopper: {rank: group, parent: Hemiptera, role: pest, entity: Planthopper}
  Rice bug: {rank: group, parent: Hemiptera, role: pest, entity: Rice bug}
  Lepidoptera: {rank: order, parent: Insecta, common_name: moth or butterfly, entity: Lepidoptera}
  Caterpillar: {rank: group, parent: Lepidoptera, role: pest, stage: larva, entity: Lepidoptera}
  Fruit-piercing moth: {rank: group, parent: Lepidoptera, role: pest, entity: Fruit-piercing moth}
  Leaf webber moth: {rank: group, parent: Lepidoptera, role: pest, entity: Leaf webber moth}
  Rice stem borer: {rank: group, parent: Lepidoptera, role: pest, entity: Rice stem borer}
  Crambidae: {rank: family, parent: Lepidoptera, common_name: grass moth, entity: Crambidae}
  Hellula: {rank: genus, parent: Crambidae, role: pest, entity: Hellula}
  Hellula undalis: {rank: species, parent: Hellula, role: pest, common_name: cabbage webworm, entity: Hellula undalis}
  Leucinodes: {rank: genus, parent: Crambidae, role: pest, common_name: eggplant borer, entity: Leucinodes}
  Rice leaf roller: {rank: group, parent: Crambidae, role: pest, entity: Rice leaf roller}
  Noctuidae: {rank: family, parent: Lepidoptera, common_name: owlet moth, entity: Noctuidae}
  Helicoverpa: {rank: genus, parent: Noctuidae, role: pest, common_name: bollworm, entity: Helicoverpa}
  Pieridae: {rank: family, parent: Lepidoptera, entity: Pieridae}
  Pieris: {rank: genus, parent: Pieridae, role: pest, common_name: cabbage white, entity: Pieris}
  Plutellidae: {rank: family, parent: Lepidoptera, entity: Plutellidae}
  Plutella: {rank: genus, parent: Plutellidae, role: pest, common_name: diamondback moth, entity: Plutella}
  Orthoptera: {rank: order, parent: Insecta, entity: Orthoptera}
  Grasshopper: {rank: group, parent: Orthoptera, role: pest, entity: Grasshopper}
  Plantae: {rank: kingdom, common_name: plant}
  Cucurbitaceae: {rank: family, parent: Plantae, common_name: gourd family, entity: Cucurbitaceae}
  Squash: {rank: crop, parent: Cucurbitaceae, common_name: condition unclear, entity: Cucurbita}
  Squash powdery mildew: {rank: disease, parent: Squash, role: disease, entity: Cucurbit powdery mildew}
  Ericaceae: {rank: family, parent: Plantae, common_name: heath family, entity: Ericaceae}
  Blueberry: {rank: crop, parent: Ericaceae, common_name: condition unclear, entity: Vaccinium corymbosum}
  Blueberry leaf: {rank: plant part, parent: Blueberry, role: foliage, common_name: no known disease seen, entity: Vaccinium corymbosum}
  Fabaceae: {rank: family, parent: Plantae, common_name: bean family, entity: Fabaceae}
  Bean: {rank: crop, parent: Fabaceae, common_name: condition unclear, entity: Phaseolus vulgaris}
  Bean disease: {rank: group, parent: Bean, role: disease}
  Bean angular leaf spot: {rank: disease, parent: Bean disease, role: disease, entity: Bean angular leaf spot}
  Bean rust: {rank: disease, parent: Bean disease, role: disease, entity: Bean rust}
  Bean leaf: {rank: plant part, parent: Bean, role: foliage, common_name: no known disease seen, entity: Phaseolus vulgaris}
  Soybean: {rank: crop, parent: Fabaceae, common_name: condition unclear, entity: Glycine max}
  Soybean leaf: {rank: plant part, parent: Soybean, role: foliage, common_name: no known disease seen, entity: Glycine max}
  Poaceae: {rank: family, parent: Plantae, common_name: grass family, entity: Poaceae}
  Maize: {rank: crop, parent: Poaceae, common_name: condition unclear, entity: Zea mays}
  Maize disease: {rank: group, parent: Maize, role: disease}
  Maize grey leaf spot: {rank: disease, parent: Maize disease, role: disease, entity: Maize grey leaf spot}
  Maize leaf blight: {rank: disease, parent: Maize disease, role: disease, entity: Northern corn leaf blight}
  Maize rust: {rank: disease, parent: Maize disease, role: disease, entity: Maize rust}
  Rosaceae: {rank: family, parent: Plantae, common_name: rose family, entity: Rosaceae}
  Apple: {rank: crop, parent: Rosaceae, common_name: condition unclear, entity: Malus domestica}
  Apple disease: {rank: group, parent: Apple, role: disease}
  Apple scab: {rank: disease, parent: Apple disease, role: disease, entity: Apple scab}
  Apple leaf: {rank: plant part, parent: Apple, role: foliage, common_name: no known disease seen, entity: Malus domestica}
  Apple rust: {rank: disease, parent: Apple disease, role: disease, entity: Apple rust}
  Cherry: {rank: crop, parent: Rosaceae, common_name: condition unclear, entity: Prunus avium}
  Cherry leaf: {rank: plant part, parent: Cherry, role: foliage, common_name: no known disease seen, entity: Prunus avium}
  Peach: {rank: crop, parent: Rosaceae, common_name: condition unclear, entity: Prunus persica}
  Peach leaf: {rank: plant part, parent: Peach, role: foliage, common_name: no known disease seen, entity: Prunus persica}
  Raspberry: {rank: crop, parent: Rosaceae, common_name: condition unclear, entity: Rubus idaeus}
  Raspberry leaf: {rank: plant part, parent: Raspberry, role: foliage, common_name: no known disease seen, entity: Rubus idaeus}
  Strawberry: {rank: crop, parent: Rosaceae, common_name: condition unclear, entity: Fragaria x ananassa}
  Strawberry leaf: {rank: plant part, parent: Strawberry, role: foliage, common_name: no known disease seen, entity: Fragaria x ananassa}
  Rubiaceae: {rank: family, parent: Plantae, common_name: coffee family, entity: Rubiaceae}
  Coffee: {rank: crop, parent: Rubiaceae, common_name: condition unclear, entity: Coffea}
  Coffee disease: {rank: group, parent: Coffee, role: disease}
  Coffee Cercospora leaf spot: {rank: disease, parent: Coffee disease, role: disease, entity: Coffee Cercospora leaf spot}
  Coffee leaf: {rank: plant part, parent: Coffee, role: foliage, common_name: no known disease seen, entity: Coffea}
  Coffee leaf miner damage: {rank: damage, parent: Coffee, role: pest damage, entity: Leucoptera coffeella}
  Coffee Phoma leaf spot: {rank: disease, parent: Coffee disease, role: disease, entity: Coffee Phoma leaf spot}
  Coffee leaf rust: {rank: disease, parent: Coffee disease, role: disease, entity: Coffee leaf rust}
  Solanaceae: {rank: family, parent: Plantae, common_name: nightshade family, entity: Solanaceae}
  Bell pepper: {rank: crop, parent: Solanaceae, common_name: condition unclear, entity: Capsicum annuum}
  Bell pepper leaf: {rank: plant part, parent: Bell pepper, role: foliage, common_name: no known disease seen, entity: Capsicum annuum}
  Bell pepper leaf spot: {rank: disease, parent: Bell pepper, role: disease, entity: Pepper leaf spot}
  Potato: {rank: crop, parent: Solanaceae, common_name: condition unclear, entity: Solanum tuberosum}
  Potato disease: {rank: group, parent: Potato, role: disease}
  Potato leaf: {rank: plant part, parent: Potato, role: foliage, common_name: no known disease seen, entity: Solanum tuberosum}
  Potato early blight: {rank: disease, parent: Potato disease, role: disease, entity: Early blight}
  Potato late blight: {rank: disease, parent: Potato disease, role: disease, entity: Late blight}
  Tomato: {rank: crop, parent: Solanaceae, common_name: condition unclear, entity: Solanum lycopersicum}
  Tomato disease: {rank: group, parent: Tomato, role: disease}
  Tomato early blight: {rank: disease, parent: Tomato disease, role: disease, entity: Early blight}
  Tomato Septoria leaf spot: {rank: disease, parent: Tomato disease, role: disease, entity: Septoria leaf spot of tomato}
  Tomato leaf: {rank: plant part, parent: Tomato, role: foliage, common_name: no known disease seen, entity: Solanum lycopersicum}
  Tomato bacterial spot: {rank: disease, parent: Tomato disease, role: disease, entity: Bacterial spot of tomato and pepper}
  Tomato late blight: {rank: disease, parent: Tomato disease, role: disease, entity: Late blight}
  Tomato mosaic virus: {rank: disease, parent: Tomato disease, role: disease, entity: Tomato mosaic}
  Tomato yellow leaf virus: {rank: disease, parent: Tomato disease, role: disease, entity: Tomato yellow leaf curl}
  Tomato leaf mould: {rank: disease, parent: Tomato disease, role: disease, entity: Tomato leaf mould}
  Tomato spider mite damage: {rank: damage, parent: Tomato, role: pest damage, entity: Tetranychus urticae}
  Vitaceae: {rank: family, parent: Plantae, common_name: grape family, entity: Vitaceae}
  Grape: {rank: crop, parent: Vitaceae, common_name: condition unclear, entity: Vitis vinifera}
  Grape leaf: {rank: plant part, parent: Grape, role: foliage, common_name: no known disease seen, entity: Vitis vinifera}
  Grape black rot: {rank: disease, parent: Grape, role: disease, entity: Grape black rot}
  Tomato fruit: {rank: plant part, parent: Tomato, role: fruit, entity: Solanum lycopersicum}
  Green tomato: {rank: ripeness, parent: Tomato fruit, role: fruit, entity: Solanum lycopersicum}
  Red tomato: {rank: ripeness, parent: Tomato fruit, role: fruit, entity: Solanum lycopersicum}
