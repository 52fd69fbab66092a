        LD R0, [IN]
        LD R1, [IN]
        CMP R0, R1
        JGE done
