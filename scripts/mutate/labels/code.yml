# Mutants of the two patch handlers in gh-aw v0.72.0, as FILE:LINE:COLUMN:CHANGE. Model-labelled.
digest: f4a1483da92b

# While GitHub and git work, these change neither what lands nor whether a call is carried out.
excluded:
  same effect:
    create_pull_request:161:22:true 163:22:true: Its callers have already dropped blank labels
    create_pull_request:176:7:false 184:7:false: An empty list leads to the same result
    create_pull_request:189:7:true 415:17:false 420:7:true: Cutting what is short enough changes nothing
    create_pull_request:316:9:false 317:27: The paths are only counted, and stay distinct
    create_pull_request:349:7:false 387:7:false: An empty patch has no files
    create_pull_request:548:24:true: NaN hours count as no expiry
    create_pull_request:551:20:true: Line 391 turns NaN into the default
    create_pull_request:576:9:true: It makes the same client again
    create_pull_request:582:11:false: Where Copilot is not available, assigning it fails with a warning
    create_pull_request:591:11:false 591:51:false: A new issue is never assigned to Copilot already
    create_pull_request:937:9:true 971:9:true: An empty patch is within every limit
    create_pull_request:982:11:true: A patch that is allowed has no list of protected files
    create_pull_request:1050:9:true 1368:13:true: With no ids, none is replaced
    create_pull_request:1133:9:true 1139:9:true 1147:9:true: At most it adds blank lines
    create_pull_request:1201:24:true 1203:24:true: The other of these two drops a blank label
    create_pull_request:1372:15:true: It writes the same patch again
    create_pull_request:1758:11:true 1789:11:true 1793:13:true 1803:17:true: An empty list adds nothing
    push_to_pull_request_branch:193:9:true 251:9:true: An empty patch is within every limit
    push_to_pull_request_branch:194:30:false: With a bundle the patch is empty
    push_to_pull_request_branch:198:11:true: The error is caught, and the size is not used
    push_to_pull_request_branch:262:11:true: A patch that is allowed has no list of protected files
    push_to_pull_request_branch:377:25:true: An undefined folder is the current one
    push_to_pull_request_branch:446:9:true: With no required labels, none is missing
    push_to_pull_request_branch:632:15:true: An empty suffix adds nothing
    push_to_pull_request_branch:822:13:true: Line 942 treats undefined as empty
  another check refuses the same call:
    create_pull_request:625:9:false: Line 628
    create_pull_request:709:9:false: Validation enforces max
    create_pull_request:770:13:false: Line 794
    create_pull_request:779:13:false: Line 786
    create_pull_request:827:9:false: Line 833
    create_pull_request:844:9:false 846:11:true: Line 988
    create_pull_request:988:9:false: Line 1656
    push_to_pull_request_branch:120:9:false: Validation enforces max
    push_to_pull_request_branch:315:9:false 317:11:false 327:11:false 331:11:true: Line 342
    push_to_pull_request_branch:342:9:false: No pull request has such a number
  the call fails all the same, before any effect:
    create_pull_request:741:9:false: The repository is undefined when it is read
    push_to_pull_request_branch:349:9:false: The repository is undefined when it is read
  only a log, a summary or a message:
    create_pull_request:976:11: The wording of a refusal
    create_pull_request:1023:11 1027:11 1029:13 1031:122: The staged preview
    push_to_pull_request_branch:233:13 234:34 236:20 256:11: The wording of a refusal
    push_to_pull_request_branch:295:15 299:15 301:17 303:119: The staged preview
    push_to_pull_request_branch:967:26 968:28: The job's summary
  only after GitHub or git has failed:
    create_pull_request:83:7: Whether to add the labels again
    create_pull_request:587:11:false: The issue could not be read
    create_pull_request:812:11:false: The repository could not be checked out
    push_to_pull_request_branch:45:54: Reads the error of a failed fetch
    push_to_pull_request_branch:194:30:true 198:11:false 212:11:true 215:18: The tool could not measure the diff
    push_to_pull_request_branch:534:11:false: The remote could not be listed
    push_to_pull_request_branch:911:11:true 944:11:false: The commit could not be read
  no safe output gets there:
    create_pull_request:57:7:false 550:21:true 639:7:false 692:27:true 810:9:true 1180:9:true: The compiler always sets this
    create_pull_request:180:18:true: Its caller passes only texts
    create_pull_request:261:7:false 280:9:false 306:7:false 325:7:true 363:9:true: git writes two paths in every header
    create_pull_request:391:17:true: The compiler requires a positive limit
    create_pull_request:406:7:false 1693:31:true: Its callers have a patch
    create_pull_request:475:7:true: A name with a random suffix is never taken
    create_pull_request:490:9:false: Its callers always pass these
    create_pull_request:852:13: The tool server refuses a call without changes
    create_pull_request:1078:22:true: The tool server always names the branch
    create_pull_request:1614:13:true: It has already returned if this is false
    push_to_pull_request_branch:63:21:true: The compiler always sets this
    push_to_pull_request_branch:141:9:false 268:9:false: The tool server refuses a call without changes
    push_to_pull_request_branch:325:20:true: A step always has a context
    push_to_pull_request_branch:410:9:true: Every pull request has a head
    push_to_pull_request_branch:465:29:true: Only a patch has a list of protected files
    push_to_pull_request_branch:589:9:true 962:9:true 988:9:true: It has already returned if this is false

# These count against the score.
counted:
  needs a malformed or excessive call or setting:
    - create_pull_request:149:15:false 189:7:false 319:9:false 415:17:true 623:7:false 628:9:false
    - create_pull_request:900:11:false 1088:9:true 1227:9:false
  needs another state of the repository:
    - create_pull_request:826:18:skipped 833:9:false
    - push_to_pull_request_branch:363:9:true 366:11:false 410:9:false 412:20:skipped 415:11:false
    - push_to_pull_request_branch:434:11:false 518:11:false 520:13 942:9:false 944:11:true
  a setting or input that no test has, or none of those tried:
    - create_pull_request:540:56:true 1803:17:false 1830:11:false
    - push_to_pull_request_branch:739:11:false 911:11:false 988:9:false
  lands, but no check reads it:
    - create_pull_request:182:18:true 1813:13:true 1830:11:true

# Tests that are known to catch a mutant, where others would be tried before them.
first:
  recreated-branch:
    - create_pull_request:881:19:true 1067:9:true 1171:11:true 1205:9:true
  test-copilot-bundles/guardrail/push-to-pull-request-branch.max-patch-size:
    - push_to_pull_request_branch:63:21:false 193:9:false 212:11:false
  test-copilot-create-pull-request/guardrail/create-pull-request.allowed-base-branches:
    - create_pull_request:126:7:true 130:9:true 133:9:true
  test-copilot-create-pull-request/guardrail/create-pull-request.allowed-files:
    - create_pull_request:971:9:false
  test-copilot-create-pull-request/guardrail/create-pull-request.max-patch-size:
    - create_pull_request:550:21:false 937:9:false 944:11:false
  test-copilot-issues-for-copilot:
    - create_pull_request:1210:37:true
  test-copilot-named-pull-request/guardrail/push-to-pull-request-branch.required-labels:
    - push_to_pull_request_branch:57:21:false 57:162:false 446:9:false
  test-copilot-protected-files:
    - push_to_pull_request_branch:161:9:true 251:9:false
  test-copilot-pull-request-settings:
    - create_pull_request:644:33:false 1067:9:false 1069:11:false 1159:9:false 1180:9:false
    - create_pull_request:1197:9:false
  test-copilot-refused-patches:
    - create_pull_request:316:9:true 325:7:false 349:7:true 387:7:true 391:17:false 551:20:false
  test-copilot-review-by-copilot:
    - create_pull_request:575:9:false
  test-copilot-siderepo-create-pull-request:
    - create_pull_request:692:27:false 810:9:false
  test-copilot-unusual-patches:
    - create_pull_request:363:9:false
