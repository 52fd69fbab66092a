; R0 = R0 // R1, or 0 if R1 is 0. Changes R1 and R2.
; Counts how often the divisor can be taken away. There is no "jump if no borrow", so the loop adds
; the negated divisor, which carries exactly when subtracting would not borrow.
__div:  XOR R2, R2
        SUB R2, R1          ; R2 = -divisor
        MOV R1, R0          ; R1 = what is left
        LDI R0, -1          ; the last round takes away one too many
.again: INC R0
        ADD R1, R2
        JC .again
        RET
