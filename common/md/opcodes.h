/* A few 68000 instructions as lists of words, so that code of our own can be written in an array. An address
 * in work RAM takes the short form, and a branch counts bytes from the end of its own word. */
#ifndef MD_OPCODES_H
#define MD_OPCODES_H

enum { M68K_VECTOR_LEVEL_4 = 0x70, M68K_VECTOR_LEVEL_6 = 0x78, M68K_SR_INTERRUPTS_ON = 0x2300 };

#define M68K_SHORT(address) ((uint16_t)((address)&0xFFFF))
#define M68K_LONG(address) ((uint16_t)((address) >> 16)), M68K_SHORT(address)

#define M68K_MOVE_B(value, to) 0x11FC, (value), M68K_SHORT(to)
#define M68K_MOVE_B_FROM_PORT(port, to) 0x11F9, M68K_LONG(port), M68K_SHORT(to)
#define M68K_MOVE_W_TO_D0(from) 0x3038, M68K_SHORT(from)
#define M68K_COPY_L(from, to) 0x21F8, M68K_SHORT(from), M68K_SHORT(to)
#define M68K_MOVE_TO_SR(value) 0x46FC, (value)
#define M68K_CLR_B(address) 0x4238, M68K_SHORT(address)
#define M68K_CLR_W(address) 0x4278, M68K_SHORT(address)
#define M68K_TST_B(address) 0x4A38, M68K_SHORT(address)
#define M68K_TST_W(address) 0x4A78, M68K_SHORT(address)
#define M68K_CMPI_B(value, address) 0x0C38, (value), M68K_SHORT(address)
#define M68K_CMPI_B_PORT(value, port) 0x0C39, (value), M68K_LONG(port)
#define M68K_LSL_B(bits, data) (0xE108 | (bits) << 9 | (data))
#define M68K_LSR_W(bits, data) (0xE048 | (bits) << 9 | (data))
#define M68K_LEA_PC_INDEXED(address_register) (0x41FB | (address_register) << 9)
#define M68K_BCC(bytes) (0x6400 | ((bytes)&0xFF))
#define M68K_BNE(bytes) (0x6600 | ((bytes)&0xFF))
#define M68K_BEQ(bytes) (0x6700 | ((bytes)&0xFF))
#define M68K_JMP(address) 0x4EF9, M68K_LONG(address)
#define M68K_RTE 0x4E73
#define M68K_RTS 0x4E75

#endif
