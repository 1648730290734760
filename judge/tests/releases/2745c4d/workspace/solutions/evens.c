int isEven(int n) { return n % 2 == 0; }
int count(int* nums, int numsSize) { return numsSize; }
int* evens(int* nums, int numsSize, int* returnSize) {
    int* kept = malloc(sizeof(int) * (numsSize + 1));
    *returnSize = 0;
    while (numsSize--)
        if (isEven(nums[numsSize])) kept[(*returnSize)++] = nums[numsSize];
    return kept;
}
