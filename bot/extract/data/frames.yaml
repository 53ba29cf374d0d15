# Words that open a sentence and only lead up to its request. They stand as typed, with no inflections.

# Before any order.
urging: (i|we|) ('d|would) (like|love) (you|) to, i (just|) (want|wanted) (you|) to,
  (just|) (want|wanted|need|trying) to, (i|we) (just|also|'ll|will|) (need|have) (you|) to,
  (i|we) have got to, got to, gotta, i am (trying|going to need you) to, (i|we|you) 'd better,
  (i was|i am|) (hoping|wondering if) you (can|could), it would be (great|good|helpful) if you could,
  any chance you (can|could), are you able to, you can, help me, go ahead and, (make|be) sure to,
  if you (could|would), (can|could|may) i (possibly|) ask you to, remember to, time to, i have been asked to, (i|) request you to, do me a (favor|favour) and

# Only before an order that nobody would try out. "Can we extend it?" may ask about the limits.
asking_leave: (can|could|may) (i|we), (is it|would it be) possible to, we want to

# Before a question, with or without one of those above.
finding_out: (do you|would you happen to|does anyone|) know, (tell|remind) me, let me know, check, confirm,
  advise, ask, see, understand, (find|figure|work) out, (i was|i am|just|) (wondering|curious), any idea,
  i can not (remember|recall), i have been asked,
  (hr|finance|payroll|legal|tax) (is asking|asks|asked|wants to know|needs to know)
