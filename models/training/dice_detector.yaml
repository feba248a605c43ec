# Finds "a die" and nothing finer. Plain convolutions and ReLU run several times faster on a CPU
# than YOLO11n's blocks of the same size.
nc: 1
reg_max: 1
activation: nn.ReLU()
backbone:
  - [-1, 1, Conv, [16, 4, 4, 0]]
  - [-1, 1, Conv, [16, 3, 1]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Bottleneck, [32, True, 1, [3, 3], 1.0]] # 3: stride 8
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Bottleneck, [64]] # 5: stride 16
  - [-1, 1, Conv, [80, 3, 2]]
  - [-1, 2, Bottleneck, [80]] # 7: stride 32
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 5], 1, Concat, [1]]
  - [-1, 1, Conv, [48, 1, 1]]
  - [-1, 1, Bottleneck, [48]] # 11
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 3], 1, Concat, [1]]
  - [-1, 1, Conv, [24, 1, 1]] # 14
  - [[14, 11], 1, Detect, [nc]]
