// The mnemonic of each opcode (JVMS 7).

const each = (prefixes: string, ...suffixes: string[]) =>
  Array.from(prefixes).flatMap((prefix) => suffixes.map((suffix) => prefix + suffix));
const numbered = (name: string, count: number) => Array.from({ length: count }, (_, index) => `${name}_${index}`);
const words = (text: string) => text.split(" ");

export const MNEMONICS = [
  words("nop aconst_null iconst_m1"),
  [numbered("iconst", 6), numbered("lconst", 2), numbered("fconst", 3), numbered("dconst", 2)],
  words("bipush sipush ldc ldc_w ldc2_w"),
  [each("ilfda", "load"), each("ilfda", ...numbered("load", 4)), each("ilfdabcs", "aload")],
  [each("ilfda", "store"), each("ilfda", ...numbered("store", 4)), each("ilfdabcs", "astore")],
  words("pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap"),
  words("add sub mul div rem neg").map((name) => each("ilfd", name)),
  words("shl shr ushr and or xor").map((name) => each("il", name)),
  words("iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg"),
  words("ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple"),
  words("if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch"),
  [each("ilfda", "return"), "return"],
  words("getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface"),
  words("invokedynamic new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit"),
  words("wide multianewarray ifnull ifnonnull goto_w jsr_w"),
].flat(2);
