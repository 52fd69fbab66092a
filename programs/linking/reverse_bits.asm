; R0 = R0 with its bits in the opposite order. Assembly can use the carry, which Ognivo cannot see.
reverse_bits:
        MOV R1, R0
        XOR R0, R0
        LDI R2, 0x80        ; where the next bit goes
        JMP .test
.one:   OR R0, R2
.zero:  SHR R2
.test:  SHR R1              ; C = this bit, Z = no 1 bits are left
        JC .one
        JNZ .zero
        RET
