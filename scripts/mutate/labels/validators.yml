# Mutants of gh-aw v0.72.0, as FILE:LINE:COLUMN:CHANGE. Model-labelled.
digest: f4a1483da92b

# While GitHub and git work, these change neither what lands nor whether a call is carried out.
# A call is whatever v0.72.0's tool server lets through. It checks only that the tool exists and that
# the required arguments are there, and it writes one line of JSON for each call.
excluded:
  same effect:
    collect_ndjson_output:23:11:true 162:11:true 175:9:false 196:9:true 409:9:true: The lock always writes both files and names the output
    collect_ndjson_output:115:11:false 329:15:true: The other of the two lines tests for inputs too
    collect_ndjson_output:127:20:true: An undefined input is not written
    collect_ndjson_output:231:11:false: A blank line then fails to parse, which this pass ignores
    collect_ndjson_output:239:15:false 241:17:false 244:19:false: No lock has a top-level list of repositories, so only the run's own is valid
    collect_ndjson_output:261:19:true 261:46:false: A login that is listed twice allows no more
    collect_ndjson_output:279:11:false 283:13:false 287:13:false: Every line is JSON with a type
    collect_ndjson_output:314:17:true: An invalid result always has an error
    collect_ndjson_output:389:11:true: Line 368 has made the folder
    collect_ndjson_output:324:15:false: Line 297 has already found the type
    collect_ndjson_output:411:11:true: Without allow-empty, the tool server lets no pull request through that has no patch
    manifest_file_helpers:16:7:false 50:7:false 120:7:false: An empty patch has no header, and so no path
    manifest_file_helpers:24:11:true 27:13:true: A file always has a name, and none called "null" is protected
    manifest_file_helpers:74:7:false 93:7:false: An empty list matches nothing
    manifest_file_helpers:116:7:false 205:7:true: The other of the two lines tests for an empty list too
    manifest_file_helpers:171:30:true 217:25:true 218:20:true 221:29:true: The value is a list or absent, and an absent one is taken for empty
    manifest_file_helpers:174:9:false: The folder is then empty, which the next line lets pass
    manifest_file_helpers:174:33:false 176:78:false: It is false already
    manifest_file_helpers:222:39:true: The compiler always sets this
    repo_helpers:85:23:true 91:23:true: A blank name matches no repository
    repo_helpers:113:7 118:7: The context and the variable name the same repository, and a step has both
    repo_helpers:241:36:true 248:7:false: There is always a default repository
    repo_helpers:260:9:false: An invalid result always has an error
    safe_output_helpers:195:11:true 205:16:true 206:11:true 219:7:false: By then the event is about an issue or a pull request, and has it
    safe_output_helpers:242:7:false 347:7:false 377:7:false: A failure to parse gives the same empty list
    safe_output_helpers:282:17:true: A step always has a context
    safe_output_helpers:309:14:true: An undefined assignee is dropped later
    safe_output_helpers:333:7:false: An empty list matches nothing
    safe_output_type_validator:65:7:false: The same rules are parsed again
    safe_output_type_validator:70:7:false: A failure to parse gives the same empty rules
    safe_output_type_validator:167:7:false 194:7:false: Line 276 has already returned for an absent value
    safe_output_type_validator:307:9:true: An undefined pattern matches every text
    safe_output_type_validator:320:31:true 321:56:true 393:11:true: The value is a text by then
    safe_output_type_validator:340:11 341:28:skipped: The sanitiser does not change a listed value
    safe_output_type_validator:391:11:true: Every list of texts is sanitised
    safe_output_type_validator:441:7:false 505:7:true: The other of the two lines tests for a rule too
    safe_output_type_validator:457:7:true: No other type has these two fields
    safe_output_type_validator:458:9:true: A comparison with an absent line is false
    safe_output_type_validator:496:7:false: Its caller has found the type
    safe_output_validator:129:22:true: Line 131 drops a blank label too
    safe_output_validator:132:20:true: Cutting a name that is short enough changes nothing
    sanitize_content:71:7:false: The same empty text comes out
    sanitize_content_core:74:7:false 125:7:true 130:7:true: A runner always sets both addresses
    sanitize_content_core:93:14 130:7:false 132:22:skipped: These hosts are subdomains of the server, which are allowed anyway
    sanitize_content_core:118:22:true 869:20:true: The compiler writes no blank entry
    sanitize_content_core:147:7:false 421:7:false 495:7:false 764:7:false 976:7:false 1093:7:false 1161:7:false: The same empty text comes out
    sanitize_content_core:195:9:false: Further passes change nothing
    sanitize_content_core:264:16:true: It is true already
    sanitize_content_core:377:21:true: The position is then one past the end, where a slice stops anyway
    sanitize_content_core:465:11:true 476:7:true 511:11:true 521:9:true: An empty piece stays empty
    sanitize_content_core:502:9:false: With no block, the loop treats the whole text alike
    sanitize_content_core:736:7:false: Up to the limit, every keyword is put back as it was
    sanitize_content_core:861:7:false: An empty text splits into the same empty list
    sanitize_content_core:881:7:true: A runner always names the repository
    sanitize_content_core:1132:12:skipped: The next step narrows the same characters
    sanitize_label_content:18:7:false: The same empty text comes out
    sanitize_title:16:7:false: The sanitiser gives the same empty text
    sanitize_title:64:7:false: Every title starts with an empty prefix
  another check refuses the same call:
    collect_ndjson_output:46:11:false: The tool server requires the input
    collect_ndjson_output:87:15:false: Line 93
    collect_ndjson_output:297:13:false: The tool server has no such tool, and then line 324
    comment_limit_helpers:40:7:false: GitHub has the same limit
    handler_scaffold:44:11:false: Validation enforces max
    repo_helpers:167:9:true 274:7:false: The handler throws on the missing owner
    repo_helpers:175:9:false: The handler throws on the missing owner, or line 274
    repo_helpers:260:9:true: The same call fails with another message
    safe_output_helpers:131:9:true: Line 133
    safe_output_helpers:133:11:false 157:9:false: Line 219, or GitHub has no such number
    safe_output_helpers:273:9:false 284:9:false: GitHub has no such number
    safe_output_type_validator:137:7:false 143:7:false: Line 150
    safe_output_type_validator:170:7:false: Line 177
    safe_output_type_validator:214:7:false 220:7:false: Line 232
    safe_output_type_validator:267:7:false: The tool server requires the same arguments, or fills them in
    safe_output_validator:91:7:false: Validation requires a list
    safe_output_type_validator:457:7:false 458:9:false 459:25 460:23 461:11:false: The handler compares the two lines again
    safe_output_type_validator:470:7:false 472:34:false 473:9:false: GitHub refuses an issue as its own sub-issue
    safe_output_validator:132:20:false: GitHub has no label of 64 characters or more
  only a log, a summary or a message:
    collect_ndjson_output:346:9: A warning
    collect_ndjson_output:352:11 353:56 354:13: A line among the errors, which stops no call
    safe_output_helpers:134:28 134:90 147:26 147:68 165:11 169:18 181:11 220:26 220:65: The wording of a refusal
    safe_output_helpers:141:11 142:23 191:19 231:34: A word for the log
    safe_output_type_validator:123:7: A line among the errors, which stops no call
    safe_output_type_validator:294:11 326:13 368:11: The wording of a refusal
    safe_output_validator:110:11: A list for the log
    sanitize_content_core:48:7 58:7 219:11: The log of redacted hosts
    sanitize_content_core:210:25 222:27 282:25: A text for the log
    sanitize_content_core:781:9:true 791:9:true 801:9:true 811:9:true 821:9:true: A warning, since there is nothing to replace
    sanitize_content_core:782:11 792:11 802:11 812:11 822:11: A line of the log
  no safe output gets there:
    manifest_file_helpers:93:7:true 97:42 97:70 218:20:false: The compiler lists only folders without a leading dot, and no engine has one
    manifest_file_helpers:141:7 145:7 150:46 150:74: Nothing calls the function
    repo_helpers:109:7:false: The lock sets this variable only beside the same target-repo
    repo_helpers:318:7 320:9: Only maintenance workflows call the function
    safe_output_helpers:20:7 26:21: Its one caller is never called
    safe_output_helpers:36:7 41:7: Nothing calls the function
    safe_output_type_validator:418:7:false 419:9: No rule of these handlers has the type number
    safe_output_validator:15:9 159:24 161:7 166:7: Its one caller is never called
    safe_output_validator:44:7 48:7 53:7 68:7 69:9 75:7: Nothing calls the function

# These count against the score.
counted:
  needs a malformed or excessive call or setting:
    - manifest_file_helpers:57:11:true
    - repo_helpers:209:7:false
    - safe_output_helpers:132:20
    - safe_output_type_validator:227:7:true 231:18:true 232:7:false 381:9:true
    - safe_output_validator:127:22:true
    - sanitize_content:54:7:false
    - sanitize_title:46:9:true
  needs more text than samples can hold:
    - sanitize_content_core:949:7:false 954:9
  needs an item of another author or repository:
    - collect_ndjson_output:235:13:true 241:17:true 244:19:true 259:17:true
  a rehearsal gives gh-aw's handlers no custom output:
    - safe_output_helpers:242:7:true 347:7:true 377:7:true
  a setting or input that no test has, or none of those tried:
    - collect_ndjson_output:102:15 182:9:false
    - safe_output_validator:136:7:false
    - sanitize_content_core:87:9:true

# Tests that are known to catch a mutant, where others would be tried before them.
first:
  bot-dispatch:
    - repo_helpers:104:7:true 109:7:true
  chain:
    - sanitize_label_content:18:7:true
  group-again:
    - sanitize_title:25:7:true
  outsider-command:
    - comment_limit_helpers:52:7:true
  recreated-branch:
    - collect_ndjson_output:409:9:false
  test-copilot-add-labels/guardrail/add-labels.allowed:
    - safe_output_validator:121:7:false
  test-copilot-add-labels/guardrail/add-labels.blocked:
    - safe_output_validator:104:7:false
  test-copilot-create-code-scanning-alert:
    - safe_output_type_validator:170:7:true 267:7:true 276:7:false 281:7:true 319:9:true
  test-copilot-create-pull-request:
    - manifest_file_helpers:174:33:true
  test-copilot-create-pull-request/guardrail/create-pull-request.allowed-files:
    - manifest_file_helpers:57:11:false 116:7:true 120:7:true 204:31:false 205:7:false
  test-copilot-create-pull-request/guardrail/create-pull-request.protected-files:
    - manifest_file_helpers:213:7:true
  test-copilot-discussion-settings:
    - sanitize_content_core:707:11:true
  test-copilot-excessive-calls:
    - safe_output_type_validator:322:11:true
  test-copilot-limited-fields:
    - safe_output_helpers:82:7:true 219:7:true
  test-copilot-limited-users:
    - collect_ndjson_output:324:15:true
  test-copilot-limited-users/guardrail/unassign-from-user.blocked:
    - safe_output_helpers:333:7:true
  test-copilot-link-sub-issue:
    - safe_output_type_validator:232:7:true
  test-copilot-malformed-calls:
    - collect_ndjson_output:23:11:false 52:11:true 115:11:true 127:20:false 206:13:true 311:13:true
    - collect_ndjson_output:311:13:false 329:15:false
    - safe_output_helpers:83:9:false
    - safe_output_type_validator:149:18:true 167:7:true 176:18:true 194:7:true 253:7:false
    - safe_output_type_validator:258:7:false 260:9:true 281:7:false 286:7:false 319:9:false
    - safe_output_type_validator:365:7:false 441:7:true 446:7:false 448:48:true 505:7:false
  test-copilot-named-parent:
    - sanitize_content:56:14:true
  test-copilot-named-pull-request:
    - safe_output_type_validator:65:7:true 446:7:true 470:7:true 517:9:true 524:7:true
  test-copilot-named-repository:
    - repo_helpers:82:7:false 173:7:true
  test-copilot-no-mentions:
    - safe_output_type_validator:107:7:false 351:9:false
    - sanitize_content:64:7:false
    - sanitize_content_core:322:7:true 1191:15:skipped
    - sanitize_title:46:9:false 75:9:true
  test-copilot-numbered-calls:
    - collect_ndjson_output:231:11:true 392:15:true 419:9:true
  test-copilot-protected-files:
    - manifest_file_helpers:27:13:false 74:7:true 217:25:false 225:7:true 229:10:false
  test-copilot-pull-request-settings:
    - manifest_file_helpers:176:9:false
  test-copilot-refused-patches:
    - collect_ndjson_output:279:11:true 283:13:true 287:13:true 297:13:true 313:15:true
    - safe_output_helpers:120:9:true
    - safe_output_type_validator:107:7:true 366:9:true
    - safe_output_validator:136:7:true
  test-copilot-remove-labels:
    - safe_output_validator:129:22:false 133:36:false 141:7:true
  test-copilot-review-by-copilot:
    - manifest_file_helpers:225:7:false
  test-copilot-sanitiser:
    - safe_output_type_validator:391:11:false 393:11:false
    - sanitize_content:54:7:true 56:14:false 64:7:true
    - sanitize_content_core:74:7:true 87:9:false 125:7:false 127:22:skipped 263:11:true 268:11:true
    - sanitize_content_core:274:14:false 277:9:false 377:21:false 381:11:true 421:7:true 428:9:true
    - sanitize_content_core:446:11:false 453:13:false 463:9:false 465:11:false 555:16:false
    - sanitize_content_core:705:9:false
  test-copilot-siderepo-create-issue:
    - repo_helpers:104:7:false 188:7:false
  test-copilot-siderepo-push:
    - repo_helpers:87:14:true 257:7:true 274:7:true
  test-copilot-staged:
    - safe_output_type_validator:214:7:true 253:7:true 258:7:true 291:7:true
  test-copilot-taken-branches:
    - manifest_file_helpers:50:7:true 174:9:true 222:39:false
  test-copilot-unprotected-files:
    - manifest_file_helpers:171:30:false
  test-copilot-unusual-calls:
    - safe_output_helpers:83:9:true
    - safe_output_type_validator:70:7:true 276:7:true 286:7:true 496:7:true 519:16:false
    - sanitize_content_core:547:9:false 561:11:true 1161:7:true
  test-copilot-unusual-patches:
    - collect_ndjson_output:389:11:false 392:15:false 423:35:false
    - manifest_file_helpers:204:31:true
    - safe_output_type_validator:381:9:false
    - sanitize_content:71:7:true
  test-copilot-update-discussion:
    - safe_output_validator:104:7:true 121:7:true
  test-copilot-update-issue:
    - safe_output_helpers:92:16:false
  test-copilot-update-issue-fields:
    - safe_output_helpers:117:7:false
    - safe_output_type_validator:177:7:true
  test-copilot-update-pull-request:
    - safe_output_helpers:92:16:true 103:11:true 154:14:true 194:9:true 205:16:false 206:11:false
