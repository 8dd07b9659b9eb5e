# Crops. In the other files, `feeds on` and `affects` name a crop by a common name. Model-compiled.

Oryza sativa:
  role: crop
  common: [rice, paddy]

Zea mays:
  role: crop
  common: [maize, corn, sweet corn, sweetcorn]

Triticum aestivum:
  role: crop
  common: [wheat, bread wheat]
  synonyms: [Triticum vulgare]

Hordeum vulgare:
  role: crop
  common: [barley]

Avena sativa:
  role: crop
  common: [oat]

Sorghum bicolor:
  role: crop
  common: [sorghum]
  synonyms: [Sorghum vulgare]

Cenchrus americanus:
  role: crop
  common: [pearl millet, bajra]
  synonyms: [Pennisetum glaucum]

Saccharum officinarum:
  role: crop
  common: [sugarcane]

Solanum lycopersicum:
  role: crop
  common: [tomato]
  synonyms: [Lycopersicon esculentum, Lycopersicon lycopersicum]

Solanum tuberosum:
  role: crop
  common: [potato]

Solanum melongena:
  role: crop
  common: [eggplant, aubergine, brinjal]

Capsicum annuum:
  role: crop
  common: [pepper, bell pepper, sweet pepper, chilli, chili, chilli pepper]

Nicotiana tabacum:
  role: crop
  common: [tobacco]

Phaseolus vulgaris:
  role: crop
  common: [bean, common bean, French bean, green bean, dry bean]

Glycine max:
  role: crop
  common: [soybean, soya bean, soya, soy]

Vigna unguiculata:
  role: crop
  common: [cowpea]
  synonyms: [Vigna sinensis]

Vicia faba:
  role: crop
  common: [faba bean, broad bean, fava bean]

Cicer arietinum:
  role: crop
  common: [chickpea]

Cajanus cajan:
  role: crop
  common: [pigeon pea]

Pisum sativum:
  role: crop
  common: [pea, garden pea]
  synonyms: [Lathyrus oleraceus]

Arachis hypogaea:
  role: crop
  common: [groundnut, peanut]

Medicago sativa:
  role: crop
  common: [alfalfa, lucerne]

Brassica oleracea:
  role: crop
  common: [cabbage, broccoli, cauliflower, kale, Brussels sprout, cole crop]

Brassica napus:
  role: crop
  common: [oilseed rape, canola, rapeseed]

Raphanus sativus:
  role: crop
  common: [radish]

Cucumis sativus:
  role: crop
  common: [cucumber]

Cucumis melo:
  role: crop
  common: [melon, cantaloupe, muskmelon]

Citrullus lanatus:
  role: crop
  common: [watermelon]
  synonyms: [Citrullus vulgaris]

Cucurbita:
  role: crop
  common: [squash, pumpkin, courgette, zucchini]

Gossypium:
  role: crop
  common: [cotton]

Abelmoschus esculentus:
  role: crop
  common: [okra]
  synonyms: [Hibiscus esculentus]

Theobroma cacao:
  role: crop
  common: [cocoa, cacao]

Coffea:
  role: crop
  common: [coffee]

Camellia sinensis:
  role: crop
  common: [tea]

Manihot esculenta:
  role: crop
  common: [cassava, manioc]
  synonyms: [Manihot utilissima]

Ipomoea batatas:
  role: crop
  common: [sweet potato]

Beta vulgaris:
  role: crop
  common: [beet, sugar beet, beetroot]

Daucus carota:
  role: crop
  common: [carrot]

Allium cepa:
  role: crop
  common: [onion]

Lactuca sativa:
  role: crop
  common: [lettuce]

Helianthus annuus:
  role: crop
  common: [sunflower]

Carthamus tinctorius:
  role: crop
  common: [safflower]

Musa:
  role: crop
  common: [banana, plantain]

Malus domestica:
  role: crop
  common: [apple]
  synonyms: [Malus pumila]

Pyrus communis:
  role: crop
  common: [pear]

Prunus persica:
  role: crop
  common: [peach, nectarine]

Prunus avium:
  role: crop
  common: [cherry, sweet cherry]

Prunus domestica:
  role: crop
  common: [plum]

Prunus dulcis:
  role: crop
  common: [almond]
  synonyms: [Prunus amygdalus]

Fragaria x ananassa:
  role: crop
  common: [strawberry]
  synonyms: [Fragaria ananassa]

Rubus idaeus:
  role: crop
  common: [raspberry]

Vaccinium corymbosum:
  role: crop
  common: [blueberry]

Vitis vinifera:
  role: crop
  common: [grape, grapevine, vine]

Citrus:
  role: crop
  common: [citrus, orange, lemon, mandarin, grapefruit]

Mangifera indica:
  role: crop
  common: [mango]

Carica papaya:
  role: crop
  common: [papaya]

Persea americana:
  role: crop
  common: [avocado]

Psidium guajava:
  role: crop
  common: [guava]

Olea europaea:
  role: crop
  common: [olive]

Cocos nucifera:
  role: crop
  common: [coconut]

Elaeis guineensis:
  role: crop
  common: [oil palm]

Phoenix dactylifera:
  role: crop
  common: [date palm]

Ananas comosus:
  role: crop
  common: [pineapple]
