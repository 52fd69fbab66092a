; Ognivo reaches the HOST port through assembly.
sense:  LD R0, [HOST]
        RET

heat:   ST R0, [HOST]
        RET
