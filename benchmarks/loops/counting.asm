; A counting loop with memory traffic. counting.6502 is the same, instruction for instruction.
        LDI R1, 251             ; The first round is short, so that the total is not 0.
loop:   LD R0, [total]
        INC R0
        ST R0, [total]
        DEC R1
        JNZ loop
        DEC R2
        JNZ loop
        DEC R3
        JNZ loop
        HLT

total:  .byte 0
