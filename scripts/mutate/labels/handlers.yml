# Mutants of gh-aw v0.72.0, as FILE:LINE:COLUMN:CHANGE. Model-labelled.
digest: f4a1483da92b

# While GitHub and git work, these change neither what lands nor whether a call is carried out.
excluded:
  same effect:
    add_comment:527:11:true: The issue that it fetches has the author that the event names
    add_comment:630:9:true: The compiler always sets this
    create_discussion:484:17:true: Validation has already required a title
    create_discussion:521:9:true: The blank lines are trimmed off again
    create_discussion:670:11:true: With no labels, none is looked up
    create_issue:82:9:false: An empty list leads to the same result
    create_issue:624:24:false: A new issue is never assigned to Copilot already
    create_pull_request:163:22:true: Its callers have already dropped blank labels
    create_pull_request:176:7:false: An empty list leads to the same result
    create_pull_request:319:9:false: The paths are only counted
    create_pull_request:325:7:true: A header always has its second path
    create_pull_request:937:9:true: An empty patch is within the limit
    create_pull_request:1180:9:true: The handler has already required this
    create_pull_request:1614:13:true: It has already returned if this is false
    handle_noop_message:89:9:false: With no items it returns a few lines later
    push_to_pull_request_branch:446:9:true: With no required labels, none is missing
    update_issue:160:7:true: An undefined field is not sent
    update_issue:163:7:true: An undefined field is not sent
  another check refuses the same call:
    create_code_scanning_alert:116:9:false: Validation requires the file
    create_code_scanning_alert:132:9:false: Validation requires the severity
    create_discussion:366:9:false: Validation enforces max
    create_pr_review_comment:167:13:false: No pull request has such a number
    push_to_pull_request_branch:327:11:false: Line 342
  only a log, a summary or a message:
    create_discussion:159:9:false: A warning
    create_issue:349:13:false: Which of two warnings
    create_pull_request:1031:122:false: The staged preview
    push_to_pull_request_branch:236:20:true: The wording of a refusal
    push_to_pull_request_branch:301:17:true: The staged preview
  only after GitHub or git has failed:
    create_discussion:345:7:false: The fallback for a discussion that GitHub refuses
    create_discussion:403:13:false: The repository could not be read
    create_issue:682:15:true: The parent could not be created
    create_pull_request:421:15:skipped: The issue in place of a failed pull request
    create_pull_request:425:19:false: The issue in place of a failed pull request
    create_pull_request:427:81:false: The issue in place of a failed pull request
    create_pull_request:908:13:true: The patch could not be made
    push_to_pull_request_branch:45:54:false: Reads the error of a failed fetch
    push_to_pull_request_branch:534:11:false: The remote could not be listed
  no safe output gets there:
    add_comment:239:9:true: No caller passes allowed reasons
    create_issue:206:38:true: The compiler writes a list
    create_issue:207:44:true: The compiler writes a list
    create_pull_request:149:15:true: The compiler writes a list
    create_pull_request:261:7:false: Its caller passes only header lines

# These count against the score.
counted:
  needs a malformed or excessive call:
    - add_comment:302:7:false
    - add_labels:105:11:false
    - create_discussion:473:22:false
    - create_discussion:474:38:true
    - create_discussion:478:9:false
    - create_issue:384:41:true
    - create_issue:401:9:false
    - create_issue:419:9:false
    - create_pull_request:722:9:false
    - create_pull_request:1203:24:true
    - update_handler_factory:220:11:false
    - update_handler_factory:247:11:false
  samples or the stand-in compiler cannot get there:
    - create_issue:460:9:false
    - create_pull_request:881:19:false
    - push_to_pull_request_branch:161:9:false
    - push_to_pull_request_branch:198:11:false
    - push_to_pull_request_branch:212:11:false
    - push_to_pull_request_branch:465:29:true
  would start Copilot's coding agent, which costs money:
    - create_issue:44:7:true
    - create_issue:391:46:true
    - create_issue:624:64:true
    - create_pull_request:57:7:true
    - create_pull_request:182:18:true
    - create_pull_request:575:9:true
    - create_pull_request:582:11:true
    - create_pull_request:591:11:false
  needs another state of the repository:
    - add_comment:205:9:true
    - create_discussion:98:9:true
    - create_discussion:106:57:true
    - create_discussion:108:9:true
    - create_discussion:152:11:true
    - create_issue:100:11:true
    - create_issue:100:11:false
    - create_issue:539:13:true
  lands, but no check reads it:
    - create_code_scanning_alert:70:21:true
    - push_to_pull_request_branch:962:9:false
  a setting or input that no test has, or none of those tried:
    - add_comment:54:9:false
    - add_comment:57:9:false
    - add_comment:714:13:false
    - add_labels:156:11:false
    - create_discussion:316:18:false
    - create_discussion:381:13:false
    - create_discussion:577:9:false
    - create_issue:215:28:true
    - create_issue:217:7:false
    - create_issue:297:9:false
    - create_pr_review_comment:106:9:false
    - create_pull_request:108:14:false
    - create_pull_request:284:9:true
    - create_pull_request:550:21:false
    - create_pull_request:852:13:true
    - create_pull_request:1372:15:false
    - handle_noop_message:162:85:false
    - push_to_pull_request_branch:141:9:false
    - push_to_pull_request_branch:330:16:true
    - push_to_pull_request_branch:377:25:false
    - push_to_pull_request_branch:465:29:false
    - push_to_pull_request_branch:988:9:true
    - update_handler_factory:47:9:false
    - update_handler_factory:53:18:false
    - update_issue:63:11:false
