speed: i8 = 200
seconds: u16 = 24 * 60 * 60
