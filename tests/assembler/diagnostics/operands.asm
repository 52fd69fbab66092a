        MOV R0, 5
        ADD R0, [x]
        LDI R0, R1
        LD R0, x
        ST [x], R0
        ADD R0 R1
        INC R4
        INC R0, R1
        LDI R0
        JMP R1
        LD R0, [R1 + 1]
        LD R0, [x
        LDR R0, R1
        LDI R0, 1,
        RET from here
x:      .byte
