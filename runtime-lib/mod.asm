; R0 = R0 % R1, or R0 as it is if R1 is 0. Changes R2.
; Takes the divisor away until that goes below 0, then gives it back once. Adding the negated divisor
; carries exactly when subtracting would not borrow.
__mod:  XOR R2, R2
        SUB R2, R1          ; R2 = -divisor
.again: ADD R0, R2
        JC .again
        ADD R0, R1
        RET
