# Patterns that tell a question from a direction, tried on each sentence of an aside.
asks:
  - '[?？]\W*$'
  - '[吗嗎]\W*$'
  - '^(?:who|what|where|when|why|how)(?:''s| (?:is|was|are|were|do|does|did|much|many))\b'
  - '^(?:what|which) (?:time|day|date|year|place|one)\b'
  - '(?:是[谁誰]|是什[么麼]|在哪[里裡儿兒]?|[几幾][点點]了?|多少[钱錢]?)\W*$'
# A question in form that wants the story to change.
wishes:
  - '\b(?:can|could|would|will|shall) (?:you|we)\b|\b(?:please|let''s|how about|what if|why not|why don''t|mind)\b'
  - '\bnext (?:reply|turn|time)\b|\bfrom now on\b|\bcould (?:he|she|they|it|there|the)\b|^maybe\b'
  - '^[请請](?![问問])|能不能|可不可以|能否|不如|要不|[让讓]|下一?(?:段|条|條|回合)|(?:好不好|行不行|[好行][吗嗎]|可以[吗嗎])\W*$'
  - '(?:能|可以).*(?:[写寫换換改别別]|一[点點些]).*[吗嗎]'
# A question, whatever its form.
to_be_told:
  - '^(?:(?:can|could|would) you |please )*(?:remind me|tell me|explain|recap|summari[sz]e)\b'
  - '^(?:[请請]|你?能不能|你?可以)*(?:告[诉訴]我|提醒我|解[释釋]|[总總][结結]|回[顾顧])'
