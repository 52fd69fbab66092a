        LD R0, [IN]
        ST R0, [OUT]
        HLT
