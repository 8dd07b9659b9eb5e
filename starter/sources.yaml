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
# covers several taxa is a `group` under the lowest taxon that holds them all.
taxa:
  Insecta: {rank: class, common_name: insect}
  Coleoptera: {rank: order, parent: Insecta, common_name: beetle}
  Coccinellidae: {rank: family, parent: Coleoptera, role: natural enemy, common_name: ladybird}
  Coccinella: {rank: genus, parent: Coccinellidae, role: natural enemy}
  Coccinella septempunctata: {rank: species, parent: Coccinella, role: natural enemy, common_name: seven-spot ladybird, stage: adult}
  Harmonia: {rank: genus, parent: Coccinellidae, role: natural enemy}
  Harmonia axyridis: {rank: species, parent: Harmonia, role: natural enemy, common_name: harlequin ladybird, stage: adult}
  Curculionidae: {rank: family, parent: Coleoptera, common_name: weevil}
  Ash weevil: {rank: group, parent: Curculionidae, role: pest, stage: adult}
  Meloidae: {rank: family, parent: Coleoptera, role: pest, common_name: blister beetle, stage: adult}
  Scarabaeidae: {rank: family, parent: Coleoptera, common_name: scarab beetle}
  White grub: {rank: group, parent: Scarabaeidae, role: pest, common_name: root grub, stage: larva}
  Diptera: {rank: order, parent: Insecta, common_name: fly}
  Tephritidae: {rank: family, parent: Diptera, role: pest, common_name: fruit fly, stage: adult}
  Hemiptera: {rank: order, parent: Insecta, common_name: bug}
  Aleyrodidae: {rank: family, parent: Hemiptera, role: pest, common_name: whitefly}
  Aphididae: {rank: family, parent: Hemiptera, role: pest, common_name: aphid}
  Schizaphis: {rank: genus, parent: Aphididae, role: pest}
  Schizaphis graminum: {rank: species, parent: Schizaphis, role: pest, common_name: greenbug}
  Uroleucon: {rank: genus, parent: Aphididae, role: pest}
  Uroleucon compositae: {rank: species, parent: Uroleucon, role: pest, common_name: safflower aphid}
  Pseudococcidae: {rank: family, parent: Hemiptera, role: pest, common_name: mealybug}
  Planthopper: {rank: group, parent: Hemiptera, role: pest}
  Rice bug: {rank: group, parent: Hemiptera, role: pest}
  Lepidoptera: {rank: order, parent: Insecta, common_name: moth or butterfly}
  Caterpillar: {rank: group, parent: Lepidoptera, role: pest, stage: larva}
  Fruit-piercing moth: {rank: group, parent: Lepidoptera, role: pest}
  Leaf webber moth: {rank: group, parent: Lepidoptera, role: pest}
  Rice stem borer: {rank: group, parent: Lepidoptera, role: pest}
  Crambidae: {rank: family, parent: Lepidoptera, common_name: grass moth}
  Hellula: {rank: genus, parent: Crambidae, role: pest}
  Hellula undalis: {rank: species, parent: Hellula, role: pest, common_name: cabbage webworm}
  Leucinodes: {rank: genus, parent: Crambidae, role: pest, common_name: eggplant borer}
  Rice leaf roller: {rank: group, parent: Crambidae, role: pest}
  Noctuidae: {rank: family, parent: Lepidoptera, common_name: owlet moth}
  Helicoverpa: {rank: genus, parent: Noctuidae, role: pest, common_name: bollworm}
  Pieridae: {rank: family, parent: Lepidoptera}
  Pieris: {rank: genus, parent: Pieridae, role: pest, common_name: cabbage white}
  Plutellidae: {rank: family, parent: Lepidoptera}
  Plutella: {rank: genus, parent: Plutellidae, role: pest, common_name: diamondback moth}
  Orthoptera: {rank: order, parent: Insecta}
  Grasshopper: {rank: group, parent: Orthoptera, role: pest}
  Plantae: {rank: kingdom, common_name: plant}
  Cucurbitaceae: {rank: family, parent: Plantae, common_name: gourd family}
  Squash: {rank: crop, parent: Cucurbitaceae, common_name: condition unclear}
  Squash powdery mildew: {rank: disease, parent: Squash, role: disease}
  Ericaceae: {rank: family, parent: Plantae, common_name: heath family}
  Blueberry: {rank: crop, parent: Ericaceae, common_name: condition unclear}
  Blueberry leaf: {rank: plant part, parent: Blueberry, role: foliage, common_name: no known disease seen}
  Fabaceae: {rank: family, parent: Plantae, common_name: bean family}
  Bean: {rank: crop, parent: Fabaceae, common_name: condition unclear}
  Bean disease: {rank: group, parent: Bean, role: disease}
  Bean angular leaf spot: {rank: disease, parent: Bean disease, role: disease}
  Bean rust: {rank: disease, parent: Bean disease, role: disease}
  Bean leaf: {rank: plant part, parent: Bean, role: foliage, common_name: no known disease seen}
  Soybean: {rank: crop, parent: Fabaceae, common_name: condition unclear}
  Soybean leaf: {rank: plant part, parent: Soybean, role: foliage, common_name: no known disease seen}
  Poaceae: {rank: family, parent: Plantae, common_name: grass family}
  Maize: {rank: crop, parent: Poaceae, common_name: condition unclear}
  Maize disease: {rank: group, parent: Maize, role: disease}
  Maize grey leaf spot: {rank: disease, parent: Maize disease, role: disease}
  Maize leaf blight: {rank: disease, parent: Maize disease, role: disease}
  Maize rust: {rank: disease, parent: Maize disease, role: disease}
  Rosaceae: {rank: family, parent: Plantae, common_name: rose family}
  Apple: {rank: crop, parent: Rosaceae, common_name: condition unclear}
  Apple disease: {rank: group, parent: Apple, role: disease}
  Apple scab: {rank: disease, parent: Apple disease, role: disease}
  Apple leaf: {rank: plant part, parent: Apple, role: foliage, common_name: no known disease seen}
  Apple rust: {rank: disease, parent: Apple disease, role: disease}
  Cherry: {rank: crop, parent: Rosaceae, common_name: condition unclear}
  Cherry leaf: {rank: plant part, parent: Cherry, role: foliage, common_name: no known disease seen}
  Peach: {rank: crop, parent: Rosaceae, common_name: condition unclear}
  Peach leaf: {rank: plant part, parent: Peach, role: foliage, common_name: no known disease seen}
  Raspberry: {rank: crop, parent: Rosaceae, common_name: condition unclear}
  Raspberry leaf: {rank: plant part, parent: Raspberry, role: foliage, common_name: no known disease seen}
  Strawberry: {rank: crop, parent: Rosaceae, common_name: condition unclear}
  Strawberry leaf: {rank: plant part, parent: Strawberry, role: foliage, common_name: no known disease seen}
  Rubiaceae: {rank: family, parent: Plantae, common_name: coffee family}
  Coffee: {rank: crop, parent: Rubiaceae, common_name: condition unclear}
  Coffee disease: {rank: group, parent: Coffee, role: disease}
  Coffee Cercospora leaf spot: {rank: disease, parent: Coffee disease, role: disease}
  Coffee leaf: {rank: plant part, parent: Coffee, role: foliage, common_name: no known disease seen}
  Coffee leaf miner damage: {rank: damage, parent: Coffee, role: pest damage}
  Coffee Phoma leaf spot: {rank: disease, parent: Coffee disease, role: disease}
  Coffee leaf rust: {rank: disease, parent: Coffee disease, role: disease}
  Solanaceae: {rank: family, parent: Plantae, common_name: nightshade family}
  Bell pepper: {rank: crop, parent: Solanaceae, common_name: condition unclear}
  Bell pepper leaf: {rank: plant part, parent: Bell pepper, role: foliage, common_name: no known disease seen}
  Bell pepper leaf spot: {rank: disease, parent: Bell pepper, role: disease}
  Potato: {rank: crop, parent: Solanaceae, common_name: condition unclear}
  Potato disease: {rank: group, parent: Potato, role: disease}
  Potato leaf: {rank: plant part, parent: Potato, role: foliage, common_name: no known disease seen}
  Potato early blight: {rank: disease, parent: Potato disease, role: disease}
  Potato late blight: {rank: disease, parent: Potato disease, role: disease}
  Tomato: {rank: crop, parent: Solanaceae, common_name: condition unclear}
  Tomato disease: {rank: group, parent: Tomato, role: disease}
  Tomato early blight: {rank: disease, parent: Tomato disease, role: disease}
  Tomato Septoria leaf spot: {rank: disease, parent: Tomato disease, role: disease}
  Tomato leaf: {rank: plant part, parent: Tomato, role: foliage, common_name: no known disease seen}
  Tomato bacterial spot: {rank: disease, parent: Tomato disease, role: disease}
  Tomato late blight: {rank: disease, parent: Tomato disease, role: disease}
  Tomato mosaic virus: {rank: disease, parent: Tomato disease, role: disease}
  Tomato yellow leaf virus: {rank: disease, parent: Tomato disease, role: disease}
  Tomato leaf mould: {rank: disease, parent: Tomato disease, role: disease}
  Tomato spider mite damage: {rank: damage, parent: Tomato, role: pest damage}
  Vitaceae: {rank: family, parent: Plantae, common_name: grape family}
  Grape: {rank: crop, parent: Vitaceae, common_name: condition unclear}
  Grape leaf: {rank: plant part, parent: Grape, role: foliage, common_name: no known disease seen}
  Grape black rot: {rank: disease, parent: Grape, role: disease}
  Tomato fruit: {rank: plant part, parent: Tomato, role: fruit}
  Green tomato: {rank: ripeness, parent: Tomato fruit, role: fruit}
  Red tomato: {rank: ripeness, parent: Tomato fruit, role: fruit}
