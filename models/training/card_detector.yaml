# Finds "a card" and its corners, in the form that vision/cards/moments.py describes. One level is
# enough, since the detector looks at several zooms.
nc: 1
reg_max: 1
kpt_shape: [6, 3]
activation: nn.ReLU()
backbone:
  - [-1, 1, Conv, [16, 4, 4, 0]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Bottleneck, [32]] # 2: stride 8
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 2, Bottleneck, [64]] # 4: stride 16
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 2, Bottleneck, [96]] # 6: stride 32
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, Bottleneck, [64]]
  - [-1, 1, C3k2, [96, False, 0.25]] # 11: with this block in a model, Ultralytics builds its light head
  - [[11], 1, Pose, [nc, kpt_shape]]
