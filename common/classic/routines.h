/* The patterns of the routines that two or all of the games share. */
#ifndef CLASSIC_ROUTINES_H
#define CLASSIC_ROUTINES_H

/* The floor sensor reads the heights and the wall sensor the widths; a flipped block changes the angle. */
#define READS_HEIGHTS BY_ROUTINE("neg.b:() subi.b:()#0x40 andi.w#15 add.w *lea move.b:x,d ext.w")
#define READS_WIDTHS BY_ROUTINE("beq neg.b:() andi.w#15 add.w *lea move.b:x,d ext.w")
#define READS_ANGLES BY_ROUTINE("beq *lea move.b:x,() lsl.w#4")

/* The table's first entry is for object 1. */
#define RUNS_OBJECTS BY_ROUTINE_AT(-4, "add.w add.w *move.l:pcx,a jsr:() moveq#0")
#define READS_LOAD_CUES BY_ROUTINE("*lea add.w move.w:x,d lea:x lea:w")
#define READS_PALETTES BY_ROUTINE("*lea lsl.w#3 adda.w move.l:+,a move.w:+,a")
#define READS_WATER BY_ROUTINE("*lea move.w:x,d move.w:d,w move.w:d,w move.w:d,w")
#define CYCLES_COLOURS BY_ROUTINE("moveq#0 moveq#0 move.b:w,d#0xFE10 add.w *move.w:pcx,d jmp:pcx")

/* A character's routines are told apart by the variable that holds the frame which was last loaded. */
#define READS_SONIC_CUES BY_ROUTINE("move.b:d,w#0xF766 *lea add.w adda.w:x")
#define READS_TAILS_CUES BY_ROUTINE("move.b:d,w#0xF7DE *lea add.w adda.w:x")
#define READS_SONIC_SCRIPTS BY_ROUTINE("*lea tst.b:w#0xFE19 beq lea moveq#0")
#define READS_SUPER_SCRIPTS BY_ROUTINE("lea tst.b:w#0xFE19 beq *lea moveq#0")
#define READS_SUPER_COLOURS BY_ROUTINE("move.b:n,w *lea move.w:w,d#0xF65C")

#endif
