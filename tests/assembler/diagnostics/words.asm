loop    LDI R0, 1
        JMP loop
        JNC loop
        PUHS R0
        МОV R0, R1
        .bite 1
SIZE    EQU 8
        LDI R0, SIZE
        42
r1:     NOP
        greet R0
