; R0 = 1 if the pixel x = R0, y = R1 (both modulo 8) is lit, or else 0. Changes R1 and R2.
__pixel:
        LDI R2, -8
        OR R0, R2           ; R0 = x % 8 - 8, which counts up to 0
        OR R1, R2
        ADD R1, R2          ; R1 = y % 8 - 16 = SCREEN + y % 8
        LD R1, [R1]
.shift: MOV R2, R1          ; R2 stays one shift behind, so the row is moved right 7 - x times
        SHR R1
        INC R0
        JNZ .shift
        INC R0              ; the loop left 0 here
        AND R0, R2
        RET
