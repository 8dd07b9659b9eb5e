# Plant parts, favouring conditions, and everyday names of the highest taxa. Model-compiled.

leaf: {kind: plant part, common: [foliage]}
stem: {kind: plant part, common: [stalk]}
shoot: {kind: plant part}
bud: {kind: plant part}
flower: {kind: plant part, common: [blossom]}
fruit: {kind: plant part}
pod: {kind: plant part}
ear: {kind: plant part, common: [panicle, cob]}
seed: {kind: plant part, common: [grain, kernel]}
root: {kind: plant part}
tuber: {kind: plant part}
bulb: {kind: plant part}
trunk: {kind: plant part}
crown: {kind: plant part}
seedling: {kind: plant part}

cool weather: {kind: condition, common: [cold weather, low temperature]}
mild weather: {kind: condition}
warm weather: {kind: condition}
hot weather: {kind: condition, common: [high temperature]}
dry weather: {kind: condition, common: [dry spell]}
rainy weather: {kind: condition, common: [wet weather, rain]}
high humidity: {kind: condition, common: [humid weather, humidity]}
long leaf wetness: {kind: condition, common: [leaf wetness, heavy dew]}
wind-driven rain: {kind: condition}
overhead irrigation: {kind: condition, common: [overhead watering, sprinkler irrigation]}
waterlogged soil: {kind: condition, common: [waterlogging, poor drainage]}
sandy soil: {kind: condition}
acid soil: {kind: condition, common: [acidic soil]}
alkaline soil: {kind: condition}
drought stress: {kind: condition, common: [drought, water stress]}
excess nitrogen: {kind: condition, common: [too much nitrogen, high nitrogen]}
poor nutrition: {kind: condition}
dense canopy: {kind: condition, common: [dense planting]}
shade: {kind: condition}
full sun: {kind: condition}
crop residue: {kind: condition, common: [crop debris, stubble]}
continuous cropping: {kind: condition, common: [monocropping]}
weeds: {kind: condition}
volunteer plants: {kind: condition}
wounds: {kind: condition}
infected planting material: {kind: condition}
greenhouse cultivation: {kind: condition}
dust: {kind: condition}
ants: {kind: condition}
broad-spectrum sprays: {kind: condition}
mild winter: {kind: condition}
fallen fruit: {kind: condition}

Metazoa: {synonyms: [Animalia]}
Viridiplantae: {synonyms: [Plantae, Chloroplastida]}
Insecta: {common: [insect]}
Coleoptera: {common: [beetle]}
Diptera: {common: [fly]}
Hemiptera: {common: [true bug]}
Curculionidae: {common: [weevil]}
Noctuidae: {common: [owlet moth, noctuid]}
Scarabaeidae: {common: [scarab beetle]}
Nematoda: {common: [nematode, eelworm]}
