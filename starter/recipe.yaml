# How the starter model is trained. The plan is fixed, so a slower machine takes longer and no less.
size: 224
tile: 1
locator: compact
min_presence: 0.35
mosaic: 0.2
paste: 0.3
locator_width: 96
error_rate: 0.075
few_shot: embedding
reasoning: {width: 48}
plan:
  views: 16000
  namer: {steps: 2500}
  locator: {steps: 5000}
