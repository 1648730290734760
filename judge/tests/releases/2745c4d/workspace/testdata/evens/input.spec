arguments
unwritten nums_length
nums[nums_length]

1 <= nums_length <= 50
0 <= nums <= 100
