# Edits to binary files, for the tests that damage or rearrange a ROM.

# poke file offset bytes: the bytes are as printf's %b takes them.
poke() {
	printf %b "$3" | dd of="$1" bs=4096 seek=$(($2)) oflag=seek_bytes conv=notrunc status=none
}

# move file from to length
move() {
	dd if="$1" of="$1" bs=4096 skip=$(($2)) seek=$(($3)) count=$(($4)) iflag=skip_bytes,count_bytes \
		oflag=seek_bytes conv=notrunc status=none
}

# wipe file offset length
wipe() {
	dd if=/dev/zero of="$1" bs=$(($3)) count=1 seek=$(($2)) oflag=seek_bytes conv=notrunc status=none
}

# word number: its four bytes, for poke.
word() {
	printf '\\x%02x' $(($1 & 255)) $(($1 >> 8 & 255)) $(($1 >> 16 & 255)) $(($1 >> 24))
}

# repoint file from to: rewrites every pointer to the offset `from`.
repoint() {
	local line
	for line in $(od -An -v -w4 -tx4 --endian=little "$1" | grep -n "$(printf %08x $((0x08000000 + $2)))" | cut -d : -f 1); do
		poke "$1" $(((line - 1) * 4)) "$(word $((0x08000000 + $3)))"
	done
}

# crc file: the four bytes of its CRC-32, from gzip's trailer.
crc() {
	gzip -1 <"$1" | tail -c 8 | head -c 4
}

crc_text() {
	crc "$1" | od -An -tx4 --endian=little | tr -d ' '
}
