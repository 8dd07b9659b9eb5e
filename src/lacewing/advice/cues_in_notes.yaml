# The words by which notes tell of a condition or a plant part. Model-written.
conditions:
  cool weather: cool cold chilly colder cooler
  mild weather: mild
  warm weather: warm warmer muggy
  hot weather: hot heat heatwave scorching baking
  dry weather: dry-spell dry-weather dry-week dry-month dry-summer been-dry hot-dry hot-and-dry drought
  rainy weather: rain rainy raining rained showers storm downpour drizzle monsoon wet-week wet-weather wet-spell wet-spring wet-summer wet-day been-wet
  high humidity: humid humidity muggy damp fog foggy mist misty condensation
  long leaf wetness: dew rain rainy raining rained showers drizzle fog wet-week wet-weather wet-spell wet-spring wet-day been-wet
  wind-driven rain: storm hail
  overhead irrigation: sprinkler overhead pivot
  waterlogged soil: waterlogged flooded flooding puddle
  drought stress: drought
  dense canopy: crowded dense
  greenhouse cultivation: greenhouse glasshouse polytunnel hoophouse polyhouse
  crop residue: stubble residue debris
  dust: dusty-road dusty-track
# Weather that is the opposite of what favours a trouble.
opposites:
  cool weather: [hot weather]
  hot weather: [cool weather]
  warm weather: [cool weather]
  dry weather: [rainy weather]
  rainy weather: [dry weather]
  high humidity: [dry weather]
  long leaf wetness: [dry weather]
parts:
  leaf: leaf foliage leaflet
  stem: stem stalk
  fruit: fruit berry
  flower: flower blossom
  pod: pod
  ear: cob panicle
  root: root
  tuber: tuber
