seed: 0
backbone: dinov2-small
pretrained: true
search:
  order: 1
  entropy_weight: 0.01
  depth: 4
  adaptive: false
  rate: 0.01
routes: []
prune: 0.0
int8: false
tune: 0
neck: []
neck_identity: true
second_look: false
guard: true
size: 224
tile: 1.0
tile_overlap: 0.35
rotated: false
infrared: false
layers:
- 3
- 6
- 9
- 12
views_per_photo: 8
mosaic: 0.2
paste: 0.3
augment:
  rotation: 0.0
  lighting: 0.0
  occlusion: 0.0
  deformation: 0.0
  equalise: 0.0
  gamma: 0.0
  foreground: 0.0
  mixup: 0.0
  cutmix: 0.0
  spatial_time: 0.0
head: flat
co_occurrence: true
path_weight: 0.0
embedding_weight: 0.0
relation_weight: 0.5
few_shot: embedding
graph_loss: graph
edge_weight: 0.5
reasoning:
  layers: 1
  heads: 4
  width: 48
  rate: 0.002
  regime:
    optimiser: adamw
    momentum: 0.9
    weight_decay: 0.1
    warm_up: linear
    cosine: false
    ramp: 0.0
    restarts: []
    clip: 1.0
    lookahead: 0
    ema: 0.0
namer_width: 96
namer_rate: 0.001
mosaic_until: 1.0
locator: compact
locator_width: 96
neck_depth: 1
head_depth: 1
graph_parts: 0
routing_attention: false
angles: 60
regime:
  optimiser: adamw
  momentum: 0.9
  weight_decay: 0.1
  warm_up: linear
  cosine: false
  ramp: 0.0
  restarts: []
  lookahead: 0
  ema: 0.0
backbone_rate: 0.0001
rate_decay: 0.9
neck_rate: 0.001
locator_rate: 0.004
examples_per_class: 24
merge_overlap: 0.5
soft_merge: false
min_presence: 0.35
error_rate: 0.075
unknown_rate: 0.05
caution_rate: 0.15
plan:
  validation: 1221
  views: 16000
  knowledge:
    steps: 400
  namer:
    steps: 2500
  locator:
    steps: 5000
  episodes:
    steps: 600
  reasoner:
    steps: 500
