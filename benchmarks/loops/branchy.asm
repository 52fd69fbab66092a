; A loop that branches on pseudo-random bits. branchy.6502 is the same, instruction for instruction.
        LDI R0, 1
        LDI R3, 0xB8
loop:   SHR R0
        JC odd
        NOP
        JMP next
odd:    XOR R0, R3
next:   XOR R0, R1
        DEC R1
        JNZ loop
        DEC R2
        JNZ loop
        LD R2, [outer]
        DEC R2
        ST R2, [outer]
        LDI R2, 0
        JNZ loop
        HLT

outer:  .byte 100
