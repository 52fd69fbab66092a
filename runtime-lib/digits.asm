; Prints 256 * R1 + R0 in decimal. Changes every register.
; DIGITS prints a byte, so it can do the thousands at once, and the last two figures.
__digits:
        OR R1, R1
        JZ .last
        LDI R2, -1          ; the last round takes away one thousand too many
.take:  INC R2
        LDI R3, 24          ; -1000 is 256 * -4 + 24
        ADD R0, R3
        LDI R3, -3
        JC .high
        DEC R3
.high:  ADD R1, R3
        JC .take
        OR R2, R2
        JZ .hundreds
        ST R2, [DIGITS]
.hundreds:
        LDI R2, 10          ; each hundred that is given back is one fewer than ten
        LDI R3, 100
.give:  DEC R2
        ADD R0, R3
        JC .carry
        JMP .give
.carry: INC R1
        JNZ .give
        ST R2, [DIGITS]
        LDI R3, 9
        CMP R3, R0
        JC .last
        ST R1, [DIGITS]     ; 0 tens
.last:  ST R0, [DIGITS]
        RET
