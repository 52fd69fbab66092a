        LD R0, [IN]
        DEC R0
        JZ count
        JC multiply
        CALL show
count:  .byte 20
show:   ST R0, [OUT]
        RET
multiply:
        CALL __mul
        ST R0, [OUT]
