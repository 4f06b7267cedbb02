# Mutants of the handlers in gh-aw v0.72.0, as FILE:LINE:COLUMN:CHANGE. Model-labelled.
digest: f4a1483da92b

# While GitHub and git work, these change neither what lands nor whether a call is carried out.
excluded:
  same effect:
    add_comment:68:7:true: What is not JSON fails to parse, which is ignored
    add_comment:71:27:true: The value is only compared with a text
    add_comment:83:15:true: Line 714 ignores an id that is no positive number
    add_comment:144:9:false 152:9:false: The other of these two lines ends the loop
    add_comment:254:7:false: With no comments, none is hidden
    add_comment:332:61:true: The mutation does not use the variable
    add_comment:418:11:true: The id gets the value that it has
    add_comment:593:9:true 594:9:true 598:9:true: At most it adds blank lines
    add_comment:698:20:true: No id resolves to no id
    create_discussion:81:7:true: An empty name matches no category
    create_discussion:137:7:false 670:11:true 673:13:true: With no labels, none is applied
    create_discussion:297:24:true: NaN hours count as no expiry
    create_discussion:301:25:true: An empty key stays empty
    create_discussion:345:7:true: The setting is read again before the fallback is used
    create_discussion:381:13:true: The id gets the value that it has
    create_discussion:400:9:true: It reads the same repository again
    create_discussion:473:22:true: Cutting a name that is short enough changes nothing
    create_discussion:473:22:false: GitHub has no label of over 50 characters, cut or not
    create_discussion:484:17:true: Validation has already required a title
    create_discussion:506:9:true 521:9:true 528:9:true: At most it adds blank lines
    create_issue:82:9:false: An empty list leads to the same result
    create_issue:209:24:true: NaN hours count as no expiry
    create_issue:216:25:true: An empty key stays empty
    create_issue:297:9:false 299:13: No other handler defines an id, and this one keeps its own
    create_issue:354:15:true: NaN counts as no parent
    create_issue:376:22:true: Cutting a name that is short enough changes nothing
    create_issue:376:22:false: GitHub takes no label of over 50 characters, cut or not
    create_issue:453:9:true 460:9:true 466:9:true: At most it adds blank lines
    create_issue:539:13:true: The error is caught, and the issue is created
    create_issue:612:13:true: It makes the same client again
    create_issue:618:15:false: Where Copilot is not available, assigning it fails with a warning
    create_issue:624:24:false 624:64:false: A new issue is never assigned to Copilot already
    create_pr_review_comment:216:9:true: It fetches the pull request that the event has
    create_pr_review_comment:302:9:true: An undefined field is not sent
    handle_noop_message:89:9:false 98:9:false: With no noop it stops a few lines later
    update_handler_factory:47:9:true: A plain number resolves to itself
    update_handler_factory:239:64:true 247:11:false: An update without fields changes nothing
    update_issue:43:7:true: It only reads the issue
    update_issue:51:9:true 184:7:true: Every title starts with no prefix
    update_issue:63:11:true: With no ids, none is replaced
    update_issue:154:14:true 157:7:true 160:7:true 163:7:true: An undefined field is not sent
  another check refuses the same call:
    add_labels:94:11:false: No item has such a number
    create_code_scanning_alert:101:9:false: Validation enforces max
    create_code_scanning_alert:124:9:false 150:9:false 161:11:false 169:11:false: Validation requires positive numbers
    create_code_scanning_alert:132:9:false 219:9:false: Validation requires a listed severity
    create_code_scanning_alert:182:11:false 191:11:false 199:11:false: Validation has the same pattern
    create_discussion:366:9:false: Validation enforces max
    create_issue:510:9:false: Validation enforces max
    create_pr_review_comment:135:9:false: The tool server requires a path, which is not sanitised
    create_pr_review_comment:90:9:false: Validation enforces max
    create_pr_review_comment:143:9:false 245:9:false 256:11:false 267:9:false: Validation has the same rules
    create_pr_review_comment:165:11:true 167:13:false 184:11:false 207:9:false: No pull request has such a number
    handle_noop_message:96:23:false: Validation enforces max
    noop_handler:35:9:false: Validation enforces max
  the call fails all the same, before any effect:
    add_comment:423:9:false 457:11:false: What the failed check left undefined is read next
    add_labels:55:11:false 83:13:false: What the failed check left undefined is read next
    create_discussion:104:7:true 389:9:false 441:9:false: What is undefined is read next
    create_issue:307:9:false: The repository is undefined when it is read
    create_pr_review_comment:106:9:false: The repository is undefined when it is read
  only a log, a summary or a message:
    add_labels:100:27: A word for the log
    add_labels:106:29: The wording of a refusal
    create_discussion:159:9 163:30 642:29: A text for the log
    handle_noop_message:95:87:true: With another output it only writes the summary
    create_issue:349:13:false: Which of two warnings
    create_issue:643:29: A text for the log
    update_handler_factory:143:11 257:25: A text for the log
  only after GitHub or git has failed:
    add_comment:197:9:false: The triggering discussion could not be read
    create_discussion:61:7:false 403:13:false: The repository could not be read
    create_discussion:625:11:false: GitHub answered without the discussion
    create_issue:96:11:false 622:17:false: The issue could not be read
    create_issue:682:15:true 688:13:true: The parent could not be created
  no safe output gets there:
    add_comment:54:9:true 57:9:true 477:13:false: Every event has its name, payload and item
    add_comment:228:7:false 630:9:true: The compiler always sets this
    add_comment:237:7:false 239:9: No caller passes allowed reasons
    add_labels:143:11:false: A valid list is never empty
    add_comment:302:7:false: GitHub answers with an error for a missing discussion, which is thrown first
    handle_noop_message:107:9:false: The compiler does not tell this step that a run is staged
    update_issue:63:11:false 64:19:skipped: Nothing sets the variable with the projects' ids
    create_code_scanning_alert:52:9:false: Its caller has just added a finding
    create_discussion:181:7:false: Its caller has checked this
    create_discussion:316:18:true 321:22: The compiler writes a list
    create_discussion:379:9:true: Its caller always passes the ids
    create_discussion:558:9:true 563:9:true 641:13:true: The compiler always sets this
    create_issue:44:7:false 491:9:true 496:9:true 642:13:true: The compiler always sets this
    create_issue:206:38:true 207:44:true: The compiler writes a list
    create_issue:297:9:true: Its caller always passes the ids
    create_issue:536:31:true: Every issue has a date
    create_pr_review_comment:35:7:false: Its caller always passes the buffer
    create_pr_review_comment:196:18:true: Line 125 has required a pull request
    create_pr_review_comment:235:9:false: Every pull request has a head
    handle_noop_message:96:23:true: The compiler always sets a max

# These count against the score.
counted:
  v0.72.0 and today's gh-aw differ here, so no one test fits both:
    - add_comment:75:11:true 405:9:false 498:15 527:11:true 565:21:skipped
    - create_pr_review_comment:278:9:false
    - update_handler_factory:161:11:false 243:11:false
    - update_issue:152:7:false
  needs a hundred comments, 64 sub-issues or yesterday's issue:
    - add_comment:152:9:true 205:9:true
    - create_issue:100:11:true 537:18:true
  needs other discussion categories, or GitHub's refusal of a discussion:
    - create_discussion:106:57 108:9 260:9 345:7:false
  needs Copilot as an author, or GitHub's refusal of its name as an assignee:
    - add_comment:535:15:true
    - create_issue:391:17:skipped 391:46:true
  needs a label or a parent that does not exist, which fails a test as a mistake:
    - create_discussion:152:11:true 316:18:false
    - create_issue:340:13:true
  needs a pull request's number in the run of an issue:
    - create_pr_review_comment:62:33:false
  needs a refused noop, but a noop counts as carried out once the agent has asked:
    - noop_handler:45:9:false
  needs an earlier run that did nothing, or an agent that is cancelled:
    - handle_noop_message:34:9:false 156:9:false

# Tests that are known to catch a mutant, where others would be tried before them.
first:
  group-again:
    - create_issue:523:9:true 682:15:false
  late-temporary-id:
    - update_handler_factory:50:11:true
  same-day:
    - create_issue:496:9:false
  test-copilot-close-older-key:
    - create_discussion:545:37:true 546:76:true
  test-copilot-discussion-settings:
    - create_discussion:297:24:false 300:28:true 545:37:false 567:9:true
  test-copilot-excessive-calls:
    - create_issue:380:43:false
  test-copilot-hide-older-discussion-comments:
    - add_comment:526:9:true 552:11:false 592:9:true 612:19:false 618:9:false 630:9:false 672:41:false
  test-copilot-issue-settings:
    - create_issue:215:28:true 284:33:false 332:9:true 364:11:false 433:11:false 491:9:false 500:9:true
  test-copilot-named-parent:
    - add_comment:526:9:false 527:11:false 535:15:false
  test-copilot-named-repository:
    - create_issue:364:11:true 610:11:true
  test-copilot-noop-report:
    - handle_noop_message:89:9:true 95:87:false 98:9:true 107:9:true
  test-copilot-relayed-discussion:
    - add_comment:54:9:false 57:9:false 695:13:true
  test-copilot-review-on-command:
    - create_issue:415:21:skipped
  test-copilot-temporary-ids:
    - add_comment:442:9:false 714:13:true
    - add_labels:67:11:false
  test-copilot-threat-warning:
    - create_discussion:640:11:true
    - create_issue:641:11:true
  test-copilot-unusual-calls:
    - add_comment:546:13:false
    - create_discussion:379:9:false
    - create_issue:377:38:true
  test-copilot-update-issue-fields:
    - update_handler_factory:53:18:true
    - update_issue:152:7:true
