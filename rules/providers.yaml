# What gaikou knows of model providers beyond what litellm does.

# By litellm's prefix. A request to one of an entry's `hosts` follows that entry, whatever its prefix.
#   variable, address  where requests go if no address is given. With a variable alone, an address must be given
#   key_variables      where the key is if none is given, so that litellm does not fall back on OPENAI_API_KEY
#   no_thinking        the arguments that switch thinking off. litellm passes `extra_body` on for any model, while it
#                      drops `thinking` and `reasoning_effort` for one that its table lacks or lists wrongly
#   options            further defaults; null leaves an argument out
providers:
  deepseek:
    hosts: [api.deepseek.com]
    key_variables: [DEEPSEEK_API_KEY]
    no_thinking: &disabled {extra_body: {thinking: {type: disabled}}}
  dashscope:
    hosts: [dashscope.aliyuncs.com, dashscope-intl.aliyuncs.com]
    key_variables: [DASHSCOPE_API_KEY]
    no_thinking: &not_enabled {extra_body: {enable_thinking: false}}
  zai:
    hosts: [open.bigmodel.cn, api.z.ai]
    key_variables: [ZAI_API_KEY]
    variable: ZAI_API_BASE
    address: https://open.bigmodel.cn/api/paas/v4
    no_thinking: *disabled
    options: {allowed_openai_params: [max_retries]}  # or litellm drops our 0, and OpenAI's client retries by itself
  moonshot:
    hosts: [api.moonshot.cn, api.moonshot.ai]
    key_variables: [MOONSHOT_API_KEY]
    variable: MOONSHOT_API_BASE
    address: https://api.moonshot.cn/v1
    no_thinking: *disabled
    options: {temperature: null}  # each Kimi model takes only its own
  volcengine:
    hosts: [ark.cn-beijing.volces.com]
    key_variables: [VOLCENGINE_API_KEY, ARK_API_KEY]
    no_thinking: *disabled
  siliconflow:  # litellm has no such prefix, so it is only found by its host
    hosts: [api.siliconflow.cn, api.siliconflow.com]
    no_thinking: *not_enabled
  ollama: &ollama
    variable: OLLAMA_API_BASE
    address: http://localhost:11434
    no_thinking: {reasoning_effort: none}
  ollama_chat: *ollama
  hosted_vllm:
    variable: HOSTED_VLLM_API_BASE
    no_thinking: &by_template {extra_body: {chat_template_kwargs: {enable_thinking: false}}}
  openai:  # at an address that is not listed here, which is most often vLLM, SGLang or llama.cpp
    no_thinking: *by_template
  openai_itself:
    hosts: [api.openai.com]

# With one of these in the options or their `extra_body`, thinking is left to the options.
thinking_options: [reasoning_effort, thinking, enable_thinking, thinking_budget, think, chat_template_kwargs]

# Finish reasons of an answer that is not whole. litellm reports the last four as `stop`.
cut_off: [length, content_filter, network_error, insufficient_system_resource, abort, error]

# What an error means. The first entry counts whose `statuses` and `pattern`, where it has them, both fit.
# An error may quote the prompt, so a pattern for 400 holds nothing that a customer is likely to write.
signs:
  - {fault: balance, statuses: [402]}
  - {fault: balance, pattern: 'Arrearage|overdue-payment|AccountOverdue|exceeded_current_quota'}
  - {fault: balance, statuses: [403, 429], pattern: 'balance|arrears|FreeTierOnly|余额|欠费'}
  - {fault: key, statuses: [401]}
  - {fault: key, pattern: 'Missing credentials|api_key client option|API key is required'}
  - fault: model
    pattern: >-
      model_not_found|ModelNotOpen|模型不存在|not found the model|unknown model|supported API model names|not activated
      the model|model (?:or endpoint )?(?:\S{1,100} )?(?:does not exist|not exist|not found)
  - {fault: access, statuses: [403]}
  - {fault: thinking, statuses: [400, 422], pattern: 'thinking|think value|reasoning_effort|chat_template_kwargs|思考'}
  - {fault: option, statuses: [400, 422], pattern: 'temperature|top_p|(?:unknown|unsupported) parameter'}
  - {fault: address, statuses: [404, 405]}
  - {fault: connection, pattern: 'Connection error|Cannot connect|Server disconnected'}
  - {fault: address, pattern: 'Expecting value|Unable to get json'}
  - {fault: busy, statuses: [429, 503]}

# `says` opens the error, and `gaikou check --llm` adds `fix`. A fault that `lasts` is not retried.
faults:
  key:
    says: the key is missing or was refused
    fix: set GAIKOU_LLM_API_KEY to a key for this address. A provider's mainland and overseas sites have separate keys
    lasts: true
  balance:
    says: the account's balance is used up
    fix: top it up in the provider's console
    lasts: true
  model:
    says: the provider has no such model for this key
    fix: check the name, and that the model is activated in the provider's console or pulled in Ollama
    lasts: true
  access:
    says: access was denied
    fix: check that the key may use this model, and from this machine
    lasts: true
  thinking:
    says: the model's thinking mode is in the way
    fix: choose a model that can answer without thinking, or set its switch or more max_tokens in GAIKOU_LLM_OPTIONS
    lasts: true
  option:
    says: an option was refused
    fix: change it in GAIKOU_LLM_OPTIONS, where null leaves it out
    lasts: true
  address:
    says: no model's API answers at this address
    fix: check GAIKOU_LLM_API_BASE. An OpenAI-style address mostly ends in /v1, and Ollama's has no path
  connection:
    says: the address cannot be reached
    fix: check GAIKOU_LLM_API_BASE, that the server runs, and any proxy in https_proxy
  busy:
    says: the provider is busy or limits the rate
    fix: try again, or raise the limit in the provider's console
