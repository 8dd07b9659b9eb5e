seed: 0
size: 224
layers:
- 3
- 6
- 9
- 12
views_per_photo: 8
mosaic: 0.2
paste: 0.3
namer_width: 96
namer_rate: 0.001
locator_width: 96
locator_rate: 0.004
examples_per_class: 24
merge_overlap: 0.5
min_presence: 0.35
unknown_rate: 0.05
caution_rate: 0.15
plan:
  validation: 1244
  views: 16000
  namer:
    steps: 2500
  locator:
    steps: 5000
