; One answer. Everything stays in registers, and 3 * s is s + s + s.
        LD R0, [IN]         ; a
        LD R1, [IN]         ; b
        MOV R2, R0
        AND R2, R1
        INC R3              ; 1, as registers start at 0
        OR R2, R3           ; a & b | 1
        ADD R1, R0          ; s = a + b
        MOV R0, R1
        ADD R0, R1
        ADD R0, R1
        SUB R0, R2
        ST R0, [OUT]
        HLT
