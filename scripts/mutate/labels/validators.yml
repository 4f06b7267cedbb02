# Mutants of gh-aw v0.72.0, as FILE:LINE:COLUMN:CHANGE. Model-labelled.
digest: f4a1483da92b

# While GitHub and git work, these change neither what lands nor whether a call is carried out.
excluded:
  same effect:
    collect_ndjson_output:231:11:false: A blank line then fails to parse, which this pass ignores
    safe_output_helpers:206:11:true: Every event of a pull request has one
    safe_output_helpers:282:17:true: A step always has a context
    safe_output_type_validator:70:7:false: A failure to parse gives the same empty rules
    safe_output_type_validator:340:11:true: The sanitiser does not change a listed value
    safe_output_type_validator:341:28:skipped: The sanitiser does not change a listed value
    safe_output_type_validator:457:7:true: No other type has these two fields
    safe_output_validator:136:7:true: Cutting a list that is short enough changes nothing
    sanitize_content_core:147:7:false: An empty host gives an empty text either way
    sanitize_title:16:7:false: The sanitiser gives the same empty text
  another check refuses the same call:
    collect_ndjson_output:297:13:false: Line 324, and then the lack of a handler
    handler_scaffold:44:11:false: Validation enforces max
    safe_output_type_validator:137:7:false: Line 143
    safe_output_type_validator:143:7:false: Line 150
    safe_output_type_validator:458:9:false: The handler compares the two lines again
    safe_output_type_validator:459:25:false: The handler compares the two lines again
    safe_output_type_validator:460:23:false: The handler compares the two lines again
  only a log, a summary or a message:
    safe_output_helpers:134:90:false: The wording of a refusal
    safe_output_helpers:147:68:true: The wording of a refusal
    safe_output_helpers:191:19:false: A word for the log
    safe_output_helpers:220:26:false: The wording of a refusal
    safe_output_helpers:220:65:false: The wording of a refusal
    safe_output_type_validator:368:11:true: The wording of a refusal
    safe_output_validator:110:11:true: A list for the log
    sanitize_content_core:48:7:false: The log of redacted hosts
    sanitize_content_core:58:7:false: The log of redacted hosts
    sanitize_content_core:282:25:true: A text for the log
    sanitize_content_core:282:25:false: A text for the log
    sanitize_content_core:781:9:true: A warning, since there is nothing to replace
    sanitize_content_core:792:11:true: A line of the log
  no safe output gets there:
    manifest_file_helpers:145:7:true: Nothing calls the function
    manifest_file_helpers:150:74:true: Nothing calls the function
    repo_helpers:318:7:false: Only maintenance workflows call the function
    safe_output_helpers:20:7:false: Its one caller is never called
    safe_output_helpers:41:7:false: Nothing calls the function
    safe_output_validator:15:9:true: Its one caller is never called
    safe_output_validator:53:7:true: Nothing calls the function

# These count against the score.
counted:
  needs a malformed or excessive call:
    - collect_ndjson_output:279:11:false
    - comment_limit_helpers:52:7:false
    - safe_output_helpers:273:9:false
    - safe_output_type_validator:177:7:false
    - safe_output_type_validator:197:7:false
    - safe_output_type_validator:281:7:false
    - safe_output_type_validator:366:9:false
    - safe_output_type_validator:382:49:false
    - safe_output_type_validator:409:9:false
    - safe_output_type_validator:441:7:true
    - safe_output_type_validator:449:9:false
    - safe_output_type_validator:472:34:true
    - safe_output_type_validator:473:9:false
    - safe_output_validator:131:22:true
    - safe_output_validator:132:20:false
  samples or the stand-in compiler cannot get there:
    - collect_ndjson_output:52:11:false
    - collect_ndjson_output:71:15:true
    - collect_ndjson_output:102:15:true
    - collect_ndjson_output:125:13:true
    - collect_ndjson_output:182:9:false
    - collect_ndjson_output:311:13:true
    - safe_output_helpers:347:7:true
    - safe_output_helpers:377:7:true
    - safe_output_type_validator:194:7:false
    - safe_output_type_validator:214:7:true
    - safe_output_type_validator:231:18:false
    - safe_output_type_validator:260:9:false
    - safe_output_type_validator:365:7:true
    - sanitize_content_core:87:9:false
  a setting or input that no test has, or none of those tried:
    - collect_ndjson_output:206:13:true
    - collect_ndjson_output:235:13:false
    - collect_ndjson_output:261:46:true
    - collect_ndjson_output:302:58:false
    - collect_ndjson_output:353:56:true
    - collect_ndjson_output:354:13:true
    - manifest_file_helpers:171:30:false
    - repo_helpers:82:7:false
    - repo_helpers:167:9:true
    - repo_helpers:192:7:false
    - safe_output_helpers:271:7:true
    - safe_output_type_validator:123:7:false
    - sanitize_content:54:7:false
    - sanitize_content_core:391:11:true
    - sanitize_content_core:603:17:false
    - sanitize_content_core:604:45:true
    - sanitize_content_core:904:53:true
    - sanitize_content_core:1015:9:true
    - sanitize_content_core:1204:15:skipped
