print(20 * 20 // 8)
