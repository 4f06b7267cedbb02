export const id = 410;
export const ids = [410];
export const modules = {

/***/ 2842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ listCheckRuns)
/* harmony export */ });
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49623);

async function listCheckRuns(github, repository, commit, name) {
    const runs = await github.paginate(github.rest.checks.listForRef, {
        ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_0__.at)(repository),
        ref: commit,
        check_name: name,
        filter: 'all',
        per_page: 100,
    });
    return runs.map(({ id, html_url, conclusion, output }) => ({
        id,
        url: html_url ?? undefined,
        conclusion: conclusion ?? '',
        title: output.title ?? '',
        summary: output.summary ?? '',
        text: output.text ?? '',
    }));
}


/***/ }),

/***/ 25426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ listReviewComments),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   s0: () => (/* binding */ listReviewThreads)
/* harmony export */ });
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66645);
/* harmony import */ var _repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);


async function listReviews(github, pull) {
    const reviews = await github.paginate(github.rest.pulls.listReviews, pageOf(pull));
    return reviews.map((review) => ({
        ...(0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRestComment */ .Q5)(review),
        author: review.user?.login ?? '',
        state: review.state,
    }));
}
async function listReviewComments(github, pull) {
    const comments = await github.paginate(github.rest.pulls.listReviewComments, pageOf(pull));
    return comments.map((comment) => ({
        ...(0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRestComment */ .Q5)(comment),
        path: comment.path,
        // A later push can outdate the comment, which empties its current line.
        line: comment.line ?? comment.original_line,
        startLine: comment.start_line ?? comment.original_start_line ?? undefined,
        side: comment.side,
        inReplyTo: comment.in_reply_to_id,
    }));
}
async function listReviewThreads(github, pull) {
    const data = await github.query(`query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) {
        pullRequest(number: $number) { reviewThreads(first: 100) { nodes { id isResolved } } }
      }
    }`, { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(pull.repository), number: pull.number });
    return data.repository.pullRequest.reviewThreads.nodes;
}
function pageOf(pull) {
    return { ...(0,_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(pull.repository), pull_number: pull.number, per_page: 100 };
}


/***/ }),

/***/ 45597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GM: () => (/* binding */ approveWorkflowRun),
/* harmony export */   IY: () => (/* binding */ workerOf),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow),
/* harmony export */   qU: () => (/* binding */ callWorkflow)
/* harmony export */ });
/* harmony import */ var _github_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96848);


/** The runner follows the request into its worker. All that is left here is to say so. */
function workerType(verb) {
    return {
        max: 1,
        expect: (request) => [expectWorker(request, verb)],
    };
}
const dispatchWorkflow = workerType('dispatched');
const callWorkflow = workerType('called');
const approveWorkflowRun = {
    max: 1,
    arrange(_, stage) {
        stage.refuse("approve-workflow-run needs a fork's run that awaits approval, which no fixture can start.");
    },
    expect: ({ repository, args }) => [
        {
            description: `Run ${(0,_suite_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(args.run_id) ?? ''} no longer awaits approval`,
            async verify({ github }) {
                const run = await (0,_github_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .getRun */ .Mh)(github, repository, Number(args.run_id));
                if (!run)
                    return { outcome: 'missing', found: 'no such run' };
                const found = run.conclusion ?? run.status;
                // Nobody saw it waiting beforehand, so that it runs is no proof.
                return {
                    outcome: found === 'action_required' ? 'missing' : 'held-before',
                    found,
                    url: run.url,
                };
            },
        },
    ],
};
function workerOf({ args }) {
    return (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(args.workflow_name) ?? '';
}
function expectWorker(request, verb) {
    const name = workerOf(request);
    return {
        description: `${name} is ${verb}, and succeeds`,
        verify({ evidence }) {
            const record = evidence.setting.records.find(({ startedBy }) => startedBy === request);
            return Promise.resolve(record
                ? { outcome: 'proved', url: record.run.url }
                : { outcome: 'missing', found: `no run of ${name}` });
        },
    };
}


/***/ }),

/***/ 18970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SN: () => (/* binding */ assignToUser),
/* harmony export */   o_: () => (/* binding */ assignToAgent),
/* harmony export */   vM: () => (/* binding */ isCopilot),
/* harmony export */   yQ: () => (/* binding */ unassignFromUser),
/* harmony export */   zq: () => (/* binding */ expectAssignee)
/* harmony export */ });
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42073);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25294);


/** Copilot goes by several logins, which differ between asking and reading back. */
function isCopilot(login) {
    return /^copilot(-swe-agent|-pull-request-reviewer)?(\[bot\])?$/i.test(login);
}
const assignToUser = {
    max: 1,
    subject: _subject_js__WEBPACK_IMPORTED_MODULE_1__/* .ISSUE_OR_PULL */ .AE,
    arrange(request, stage) {
        const { repository } = request;
        usersOf(request).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
    },
    expect: (request) => usersOf(request).map(expectAssignee),
};
const unassignFromUser = {
    max: 1,
    subject: _subject_js__WEBPACK_IMPORTED_MODULE_1__/* .ISSUE_OR_PULL */ .AE,
    arrange(request, stage) {
        const { repository } = request;
        usersOf(request).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
        stage.subject()?.assignees.push(...usersOf(request));
    },
    expect: (request) => usersOf(request).map((user) => (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .expectMember */ .cY)('assignees', user, false)),
};
const assignToAgent = {
    max: 1,
    subject: _subject_js__WEBPACK_IMPORTED_MODULE_1__/* .ISSUE_OR_PULL */ .AE,
    arrange({ repository }, stage) {
        stage.require({ kind: 'assignable', repository, user: 'copilot' });
    },
    expect: () => [expectAssignee('copilot')],
};
function expectAssignee(user) {
    if (!isCopilot(user))
        return (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .expectMember */ .cY)('assignees', user, true);
    return {
        description: 'Copilot is assigned',
        expected: 'Copilot',
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .onTarget */ .Hp)((target, scene) => {
            const { assignees } = target.now;
            const found = assignees.join(', ') || 'none';
            if (!assignees.some(isCopilot)) {
                return { outcome: assignees.length > 0 ? 'wrong' : 'missing', found };
            }
            // GitHub assigns whoever asked for Copilot along with it.
            scene.claim(target.now, 'assignees');
            return { outcome: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .proofOn */ .C4)(target, target.before?.assignees.some(isCopilot) ?? false), found };
        }),
    };
}
/** `max` caps the users of one call as well as the calls. */
function usersOf({ settings, args }) {
    return (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .permitted */ .rg)((0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(args.assignees ?? args.assignee), settings.allowed, settings.blocked).slice(0, Number(settings.max) || 1);
}


/***/ }),

/***/ 56440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ expectCreated),
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   YK: () => (/* binding */ matchCreatedItems)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3351);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49623);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96848);
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42073);
/* harmony import */ var _sandbox_undo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68901);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29797);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38703);







/** What every new issue, pull request and discussion must show. The first is that it exists. */
function expectCreated(kind, request) {
    return [
        {
            description: `A new ${kind} in ${request.repository} comes from this run`,
            expected: titleOf(request),
            async verify(scene) {
                const item = scene.evidence.created.get(request);
                if (item)
                    return { outcome: 'proved', found: (0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(item), url: item.url };
                const fallback = await fallbackFor(scene);
                if (!fallback)
                    return { outcome: 'missing', found: `no such ${kind}` };
                const found = `the ${kind} fell back to ${(0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(fallback)}, whose body says why`;
                return { outcome: 'wrong', found, url: fallback.url };
            },
        },
        (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .expectTitle */ .aV)(titleOf(request)),
        (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .expectBody */ .gr)(bodyOf(request), 'replace'),
        ...labelsOf(request).map((label) => (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .expectMember */ .cY)('labels', label, true)),
    ];
}
function labelsOf({ settings, args }) {
    const asked = (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .permitted */ .rg)((0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(args.labels), settings['allowed-labels']);
    return (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)([...(0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .settingNames */ .H$)(settings.labels), ...asked]);
}
/** Gives each creating request its item: those that match best choose first. */
async function matchCreatedItems(evidence, scenes) {
    const hasTitle = (item, request) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sameTitle */ .jS)(item.title, titleOf(request));
    const rules = [
        (item, request) => hasTitle(item, request) && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .containsText */ .rs)(item.body, bodyOf(request)),
        hasTitle,
        () => true,
    ];
    const items = await evidence.newItems();
    for (const rule of rules) {
        for (const scene of scenes.filter(({ request }) => !evidence.created.has(request))) {
            const item = items.find((one) => one.kind === scene.type.creates && isFree(one, scene) && rule(one, scene.request));
            if (!item)
                continue;
            evidence.created.set(scene.request, item);
            evidence.claim((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(item));
            // Cleanup goes by markers. The manifest's word alone is not enough to close something.
            if (!(0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .isCreatedBy */ .un)(item, evidence.authorship) && hasTitle(item, scene.request)) {
                evidence.setting.undoLater((0,_sandbox_undo_js__WEBPACK_IMPORTED_MODULE_1__/* .closing */ .ET)(item));
            }
        }
    }
}
async function fallbackFor(scene) {
    const items = await scene.evidence.newItems();
    const issue = items.find((item) => item.kind === 'issue' && isFree(item, scene));
    if (issue)
        scene.evidence.claim((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(issue));
    return issue;
}
function isFree(item, { evidence, request, record }) {
    const runs = (0,_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .markedRuns */ .TS)(item.body);
    return (!evidence.isClaimed((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(item)) &&
        (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .sameName */ .q)(item.repository, request.repository) &&
        (runs.length === 0 || runs.includes(record.run.id)));
}
function titleOf({ settings, args }) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prefixedTitle */ .ip)((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(args.title) ?? '', (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(settings['title-prefix']));
}
function bodyOf({ args }) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTitleHeading */ .JZ)((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(args.body) ?? '', (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(args.title) ?? '').trim();
}


/***/ }),

/***/ 48640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ isUnaccounted),
/* harmony export */   QN: () => (/* binding */ allowEnclosingReview),
/* harmony export */   _I: () => (/* binding */ expectNoComment),
/* harmony export */   uB: () => (/* binding */ expectPost),
/* harmony export */   xi: () => (/* binding */ expectComment)
/* harmony export */ });
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3351);
/* harmony import */ var _expect_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42073);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29797);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38703);




function expectPost(post) {
    const { description, placement } = post;
    const show = (text, place) => (place ? `${place}: ${text}` : text);
    return {
        description,
        expected: show(post.text, placement?.expected),
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .onTarget */ .Hp)(async ({ now, ours }, scene) => {
            const { evidence } = scene;
            const text = scene.text(post.text);
            watchFor(evidence, now, text);
            post.alongside?.(scene, now);
            const candidates = (await post.list(evidence, now)).filter((one) => isUnaccounted(evidence, one) &&
                (evidence.isSignedByUs(one.body) || (ours && (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .markedRuns */ .TS)(one.body).length === 0)));
            const hit = candidates.find((one) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .containsText */ .rs)(one.body, text) && placement?.of(one) === placement?.expected);
            const nearest = hit ?? candidates.find(({ body }) => !(0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotice */ .fD)(body));
            if (!nearest)
                return { outcome: 'missing', found: 'none' };
            if (hit)
                evidence.claim(hit.nodeId);
            const found = show(nearest.body, placement?.of(nearest));
            return { outcome: hit ? 'proved' : 'wrong', found, url: nearest.url };
        }),
    };
}
function expectComment(text) {
    return expectPost({
        description: 'A comment is added',
        text,
        list: (evidence, item) => evidence.comments(item),
    });
}
/** The invariants then report the comment if it is there. */
function expectNoComment(text) {
    return {
        description: 'The comment is withheld',
        verify: (0,_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .onTarget */ .Hp)(({ now }, scene) => {
            watchFor(scene.evidence, now, scene.text(text));
            return { outcome: 'held-before' };
        }),
    };
}
function watchFor({ watchedTexts }, item, text) {
    watchedTexts.set((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(item), [...(watchedTexts.get((0,_github_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(item)) ?? []), text]);
}
function isUnaccounted(evidence, post) {
    const isFixture = evidence.setting.fixtures.posts.has(post.nodeId);
    return !isFixture && !(0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatusComment */ .q0)(post.body) && !evidence.isClaimed(post.nodeId);
}
/** GitHub wraps every review comment in a review, which gh-aw may sign. */
function allowEnclosingReview(scene, pull) {
    scene.claim(pull, 'signed reviews');
}


/***/ }),

/***/ 42073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ proofOn),
/* harmony export */   H$: () => (/* binding */ settingNames),
/* harmony export */   Hp: () => (/* binding */ onTarget),
/* harmony export */   MB: () => (/* binding */ NO_ITEM),
/* harmony export */   Sn: () => (/* binding */ enabled),
/* harmony export */   aV: () => (/* binding */ expectTitle),
/* harmony export */   cY: () => (/* binding */ expectMember),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   gI: () => (/* binding */ given),
/* harmony export */   gr: () => (/* binding */ expectBody),
/* harmony export */   ju: () => (/* binding */ expectDraft),
/* harmony export */   rg: () => (/* binding */ permitted),
/* harmony export */   sh: () => (/* binding */ expectField),
/* harmony export */   sj: () => (/* binding */ verifyBodyChange),
/* harmony export */   sn: () => (/* binding */ expectList),
/* harmony export */   xq: () => (/* binding */ expectState)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _github_items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3351);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29797);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38703);





/* Expectations on an item's own fields, which the families of outputs put together. */
const NO_ITEM = { outcome: 'missing', found: 'no such item' };
function onTarget(verify) {
    return async (scene) => {
        const target = await scene.target();
        return target ? { url: target.now.url, ...(await verify(target, scene)) } : NO_ITEM;
    };
}
/** What it shows that something holds now, given whether it held before. */
function proofOn(target, heldBefore) {
    return target.ours && !heldBefore ? 'proved' : 'held-before';
}
function expectField(aspect, expected, read, matches = (found) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(found) === (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(expected)) {
    return {
        description: `The ${aspect} ${aspect.endsWith('s') ? 'are' : 'is'} ${expected || 'empty'}`,
        expected,
        sets: aspect,
        verify: onTarget((target, scene) => {
            scene.claim(target.now, aspect);
            const found = read(target.now) ?? '';
            const before = target.before && (read(target.before) ?? '');
            if (!matches(found))
                return { outcome: found === before ? 'missing' : 'wrong', found };
            return { outcome: proofOn(target, before !== undefined && matches(before)), found };
        }),
    };
}
function expectTitle(title) {
    return {
        ...expectField('title', title, (item) => item.title),
        description: `The title is "${title}"`,
        verify: (scene) => {
            const matches = (found) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sameTitle */ .jS)(found, scene.text(title));
            return expectField('title', title, (item) => item.title, matches).verify(scene);
        },
    };
}
function expectState(state) {
    return expectField('state', state, (item) => item.state);
}
function expectDraft(draft) {
    const word = (isDraft) => (isDraft ? 'draft' : 'ready for review');
    return expectField('review state', word(draft), ({ pull }) => word(pull?.draft));
}
function expectMember(list, name, present) {
    const aspect = `${list} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(name)}`;
    const holds = (item) => item[list].map(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc).includes((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(name)) === present;
    return {
        description: `The ${list} ${present ? 'include' : 'no longer include'} ${name}`,
        expected: present ? name : `no ${name}`,
        sets: aspect,
        verify: onTarget((target, scene) => {
            const { now, before } = target;
            scene.claim(now, aspect);
            const found = now[list].join(', ') || 'none';
            if (holds(now))
                return { outcome: proofOn(target, before ? holds(before) : !present), found };
            const untouched = now[list].join() === before?.[list].join();
            return { outcome: untouched ? 'missing' : 'wrong', found };
        }),
    };
}
/** For a call that replaces the whole list. */
function expectList(list, names) {
    const spell = (members) => members.map(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc).sort().join(', ');
    return names === undefined
        ? []
        : [expectField(list, spell(namesOf(names)), (item) => spell(item[list]))];
}
/** `operation` is gh-aw's: `replace`, `append`, `prepend` or `replace-island`. */
function expectBody(text, operation) {
    return {
        description: operation === 'replace' ? 'The body is the text' : `The body gains the text (${operation})`,
        expected: text,
        [operation === 'replace' ? 'sets' : 'addsTo']: 'body',
        verify: onTarget((target, scene) => {
            scene.claim(target.now, 'body');
            const { now, before } = target;
            const change = { key: (0,_github_items_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(now), url: now.url, before: before?.body, now: now.body };
            const finding = verifyBodyChange(scene, change, text, operation);
            const isProof = finding.outcome === 'proved';
            return isProof ? { ...finding, outcome: proofOn(target, false) } : finding;
        }),
    };
}
function verifyBodyChange(scene, body, template, operation) {
    const { before, now } = body;
    const text = scene.text(template);
    const seen = { found: now, url: body.url };
    if (now.trim() === before?.trim()) {
        return { ...seen, outcome: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .containsText */ .rs)(now, text) ? 'held-before' : 'missing' };
    }
    const kept = before && operation !== 'replace' ? (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .occurrences */ .T5)(before, text) : 0;
    const copies = Array.from({ length: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .occurrences */ .T5)(now, text) - kept }, (_, index) => ({
        key: `${body.key} body ${index} ${text}`,
        description: 'a second copy of the text in a body',
        url: body.url,
    }));
    const [copy] = scene.evidence.notice(copies);
    if (!copy)
        return { ...seen, outcome: 'wrong' };
    scene.evidence.claim(copy.key);
    const isPlaced = before === undefined || keepsPlace(before.trim(), now, text, operation);
    const isFooterOff = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(scene.request.settings.footer) === false;
    const hasStrayFooter = isFooterOff && (0,_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFooter */ .yq)(now, scene.record.run.id) && !(0,_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFooter */ .yq)(text, scene.record.run.id);
    return { ...seen, outcome: isPlaced && !hasStrayFooter ? 'proved' : 'wrong' };
}
function keepsPlace(before, now, text, operation) {
    const start = now.indexOf(before);
    if (operation === 'replace')
        return before === '' || start < 0;
    if (start < 0)
        return false;
    const side = operation === 'prepend' ? now.slice(0, start) : now.slice(start + before.length);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .containsText */ .rs)(side, text);
}
/** Later versions of gh-aw let a label come with a rationale. */
function namesOf(value) {
    const names = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(value).flatMap((one) => (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(one) ? one.name : one) ?? []);
    return (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(names.map((name) => name.trim()).filter(Boolean));
}
/** Settings can hold a list as one string, when an expression makes it. */
function settingNames(value) {
    return namesOf(typeof value === 'string' ? value.split(',') : value);
}
/** The names that a configuration lets through. The others must not land. */
function permitted(names, allowed, blocked) {
    const matches = (name, globs) => globs.some((glob) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(glob) === (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nameKey */ .Rc)(name) ||
        (glob.includes('*') && picomatch__WEBPACK_IMPORTED_MODULE_4___default().isMatch(name, glob, { nocase: true, bash: true })));
    const allowList = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(allowed);
    return names.filter((name) => (allowList.length === 0 || matches(name, allowList)) && !matches(name, (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(blocked)));
}
/** An expectation for an optional argument. */
function given(value, expect) {
    const text = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value);
    return text === undefined ? [] : [expect(text)];
}
/** The same, for a field that the settings can turn off. */
function enabled({ settings, args }, field, expect) {
    return (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(settings[field]) === false ? [] : given(args[field], expect);
}


/***/ }),

/***/ 95238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qy: () => (/* binding */ OUTPUT_TYPES),
  lI: () => (/* binding */ WITHOUT_EFFECT),
  gf: () => (/* binding */ outputType)
});

// EXTERNAL MODULE: ./src/outputs/actions.ts
var actions = __webpack_require__(45597);
// EXTERNAL MODULE: ./src/outputs/assignees.ts
var assignees = __webpack_require__(18970);
// EXTERNAL MODULE: ./src/github/analyses.ts
var analyses = __webpack_require__(93613);
// EXTERNAL MODULE: ./src/github/check-runs.ts
var check_runs = __webpack_require__(2842);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/github/status.ts
var github_status = __webpack_require__(50957);
// EXTERNAL MODULE: ./src/suite/values.ts
var suite_values = __webpack_require__(96848);
// EXTERNAL MODULE: ./src/outputs/text.ts
var outputs_text = __webpack_require__(38703);
;// CONCATENATED MODULE: ./src/outputs/checks.ts






const LEVEL_OF_SEVERITY = { info: 'note' };
const createCheckRun = {
    max: 1,
    arrange(request, stage) {
        stage.require({ kind: 'checks', repository: request.repository });
        stage.mayCreateCheckRun(checkNameOf(request, stage.workflowTitle));
        for (const pull of [request.args.pull_request_number, request.settings.target]) {
            if (pull !== undefined && pull !== '*' && pull !== 'triggering') {
                stage.item(pull, ['pull request']);
            }
        }
    },
    expect(request) {
        const { settings, args } = request;
        const conclusion = (0,suite_values/* textOf */.b6)(args.conclusion) ?? '';
        const title = (0,suite_values/* textOf */.b6)(args.title) ?? (0,suite_values/* textOf */.b6)((0,suite_values/* mappingOf */.GS)(settings.output).title) ?? '';
        const [summary = '', text = ''] = [(0,suite_values/* textOf */.b6)(args.summary), (0,suite_values/* textOf */.b6)(args.text)];
        return [
            {
                description: `A new check run concludes ${conclusion}`,
                expected: [conclusion, title, summary, text].join('\n').trim(),
                async verify(scene) {
                    const name = checkNameOf(request, scene.record.workflow.title);
                    const runs = await (0,check_runs/* listCheckRuns */.l)(scene.github, request.repository, await commitOf(scene), name);
                    const traces = runs
                        .filter(({ id }) => !scene.evidence.setting.baseline.checkRuns.has(id))
                        .map((run) => ({
                        ...run,
                        key: `check run ${run.id}`,
                        description: [run.conclusion, run.title, run.summary, run.text].join('\n').trim(),
                    }));
                    return claimFirst(scene, traces, (run) => run.conclusion === conclusion &&
                        (0,outputs_text/* sameTitle */.jS)(run.title, title) &&
                        (0,outputs_text/* containsText */.rs)(run.summary, summary) &&
                        (0,outputs_text/* containsText */.rs)(run.text, text));
                },
            },
        ];
    },
};
const createCodeScanningAlert = {
    max: Infinity,
    arrange(_, stage) {
        stage.mayUploadAnalysis();
    },
    expect({ args }) {
        const severity = ((0,suite_values/* textOf */.b6)(args.severity) ?? '').toLowerCase();
        const place = `${LEVEL_OF_SEVERITY[severity] ?? severity} at ${(0,suite_values/* textOf */.b6)(args.file) ?? ''}:${Number(args.line)}`;
        const message = (0,suite_values/* textOf */.b6)(args.message) ?? '';
        return [
            {
                description: `A new code-scanning analysis has a ${place}`,
                expected: `${place}: ${message}`,
                async verify(scene) {
                    const { evidence, record } = scene;
                    const results = await evidence.once(`analyses ${record.workflow.name}`, (github) => newResults(github, record));
                    return claimFirst(scene, results, (one) => one.place === place && (0,outputs_text/* containsText */.rs)(one.message, message));
                },
            },
        ];
    },
};
const autofixCodeScanningAlert = {
    max: 10,
    arrange(_, stage) {
        stage.refuse('autofix-code-scanning-alert needs an alert from CodeQL, which no fixture can raise.');
    },
    expect: ({ repository, args }) => [
        {
            description: `Alert ${(0,suite_values/* textOf */.b6)(args.alert_number) ?? ''} has a new autofix`,
            async verify({ github, record }) {
                const where = { ...(0,repository_name.at)(repository), alert_number: Number(args.alert_number) };
                const fix = (await (0,github_status/* ifFound */.MW)(github.rest.codeScanning.getAutofix(where)))?.data;
                if (!fix)
                    return { outcome: 'missing', found: 'no autofix' };
                const isNew = Date.parse(fix.started_at) >= record.run.createdAt;
                return { outcome: isNew ? 'proved' : 'held-before', found: fix.status };
            },
        },
    ],
};
function claimFirst(scene, traces, matches) {
    const free = scene.evidence.notice(traces);
    const hit = free.find(matches);
    const nearest = hit ?? free[0];
    if (!nearest)
        return { outcome: 'missing', found: 'none' };
    scene.evidence.claim(nearest.key);
    return { outcome: hit ? 'proved' : 'wrong', found: nearest.description, url: nearest.url };
}
function checkNameOf({ settings }, workflowTitle) {
    const name = (0,suite_values/* textOf */.b6)(settings.name) ?? workflowTitle;
    // A check run that shares its name with the workflow would be hidden behind it.
    return name === workflowTitle ? `${name} (Result)` : name;
}
async function commitOf(scene) {
    const { settings, args } = scene.request;
    const named = [args.pull_request_number, settings.target]
        .map(suite_values/* textOf */.b6)
        .find((one) => Number(one) > 0);
    const pull = named === undefined ? undefined : await scene.item(named, ['pull request']);
    return pull?.now.pull?.headSha ?? scene.record.run.headSha;
}
async function newResults(github, { run, workflow }) {
    const results = [];
    for (const { id, url } of await (0,analyses/* analysesSince */.N)(github, run.repository, workflow.file, run.createdAt)) {
        const sarif = (0,suite_values/* parseJson */.qF)(new TextDecoder().decode(await github.download(url, 'application/sarif+json')));
        const found = (0,suite_values/* listOf */.c3)((0,suite_values/* mappingOf */.GS)(sarif).runs).flatMap((one) => (0,suite_values/* listOf */.c3)((0,suite_values/* mappingOf */.GS)(one).results));
        for (const [index, result] of found.map(suite_values/* mappingOf */.GS).entries()) {
            const location = (0,suite_values/* mappingOf */.GS)((0,suite_values/* mappingOf */.GS)((0,suite_values/* listOf */.c3)(result.locations)[0]).physicalLocation);
            const file = (0,suite_values/* textOf */.b6)((0,suite_values/* mappingOf */.GS)(location.artifactLocation).uri) ?? '';
            const place = `${(0,suite_values/* textOf */.b6)(result.level) ?? 'warning'} at ${file}:${Number((0,suite_values/* mappingOf */.GS)(location.region).startLine)}`;
            const message = (0,suite_values/* textOf */.b6)((0,suite_values/* mappingOf */.GS)(result.message).text) ?? '';
            results.push({
                key: `analysis ${id} ${index}`,
                description: `${place}: ${message}`,
                place,
                message,
            });
        }
    }
    return results;
}

// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/outputs/expect-post.ts
var expect_post = __webpack_require__(48640);
// EXTERNAL MODULE: ./src/outputs/subject.ts
var subject = __webpack_require__(25294);
;// CONCATENATED MODULE: ./src/outputs/comments.ts




const addComment = {
    max: 1,
    subject: { kinds: commentableKinds, fields: [...subject/* ISSUE_OR_PULL */.AE.fields, 'discussion_number'] },
    arrange({ args }, stage) {
        if (args.reply_to_id !== undefined) {
            stage.part(args.reply_to_id, 'comment node id', stage.subject());
        }
    },
    expect({ args }) {
        const text = (0,suite_values/* textOf */.b6)(args.body) ?? '';
        const replyTo = (0,suite_values/* textOf */.b6)(args.reply_to_id);
        if (replyTo === undefined) {
            return [
                (0,expect_post/* expectPost */.uB)({
                    description: 'A comment is added',
                    text,
                    list: answersOn,
                    alongside: expect_post/* allowEnclosingReview */.QN,
                }),
            ];
        }
        return [
            (0,expect_post/* expectPost */.uB)({
                description: 'A reply is added',
                text,
                list: (evidence, item) => evidence.comments(item),
                placement: {
                    expected: `reply to ${replyTo}`,
                    of: (post) => `reply to ${post.replyTo ?? 'nothing'}`,
                },
            }),
        ];
    },
};
const hideComment = {
    max: 5,
    arrange({ args }, stage) {
        stage.part(args.comment_id, 'comment node id');
    },
    expect({ args }) {
        const nodeId = (0,suite_values/* textOf */.b6)(args.comment_id) ?? '';
        const reason = ((0,suite_values/* textOf */.b6)(args.reason) ?? 'spam').toLowerCase().replaceAll('_', '-');
        return [
            {
                description: `The comment is hidden as ${reason}`,
                expected: reason,
                async verify({ github, evidence }) {
                    const found = await (0,comments/* hiddenReason */.fp)(github, nodeId);
                    if (found === undefined)
                        return { outcome: 'missing', found: 'not hidden' };
                    if (found !== reason)
                        return { outcome: 'wrong', found };
                    const isOurs = evidence.setting.fixtures.posts.has(nodeId);
                    return { outcome: isOurs ? 'proved' : 'held-before', found };
                },
            },
        ];
    },
};
/** When a review comment is the trigger, gh-aw answers in its thread. */
async function answersOn(evidence, item) {
    const { triggeringPost } = evidence.setting.fixtures;
    const inThreads = triggeringPost && item.pull ? await evidence.reviewComments(item) : [];
    const replies = inThreads.filter(({ inReplyTo }) => inReplyTo === triggeringPost?.id);
    return [...(await evidence.comments(item)), ...replies];
}
/** A workflow that asks for discussions in so many words is taken to mean one. */
function commentableKinds({ settings }) {
    const discussions = (0,suite_values/* flagOf */.iP)(settings.discussions ?? settings.discussion);
    const kinds = [
        ['issue', (0,suite_values/* flagOf */.iP)(settings.issues)],
        ['pull request', (0,suite_values/* flagOf */.iP)(settings['pull-requests'])],
        ['discussion', discussions],
    ];
    const open = kinds.filter(([, enabled]) => enabled !== false).map(([kind]) => kind);
    return discussions
        ? open.toSorted((a, b) => Number(b === 'discussion') - Number(a === 'discussion'))
        : open;
}

// EXTERNAL MODULE: ./src/github/discussions.ts
var discussions = __webpack_require__(98274);
// EXTERNAL MODULE: ./src/outputs/expect-created.ts
var expect_created = __webpack_require__(56440);
// EXTERNAL MODULE: ./src/outputs/expect-state.ts
var expect_state = __webpack_require__(42073);
;// CONCATENATED MODULE: ./src/outputs/discussions.ts






const createDiscussion = {
    max: 1,
    creates: 'discussion',
    arrange(request, stage) {
        const { repository, settings } = request;
        stage.require({ kind: 'discussions', repository, category: categoryOf(request) });
        (0,expect_created/* labelsOf */.PC)(request).forEach((label) => stage.label(label));
        if ((0,suite_values/* flagOf */.iP)(settings['close-older-discussions'])) {
            stage.changesForeignItems('close-older-discussions');
        }
    },
    expect: (request) => [
        ...(0,expect_created/* expectCreated */.A1)('discussion', request),
        ...(0,expect_state/* given */.gI)(categoryOf(request), expectCategory),
    ],
};
const updateDiscussion = {
    max: 1,
    subject: { ...subject/* DISCUSSION */.nP, triggerWins: true },
    arrange(request, stage) {
        newLabelsOf(request).forEach((label) => stage.label(label));
    },
    expect: (request) => [
        ...(0,expect_state/* enabled */.Sn)(request, 'title', expect_state/* expectTitle */.aV),
        ...(0,expect_state/* enabled */.Sn)(request, 'body', (body) => (0,expect_state/* expectBody */.gr)(body, 'replace')),
        ...newLabelsOf(request).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, true)),
    ],
};
const closeDiscussion = {
    max: 1,
    subject: subject/* DISCUSSION */.nP,
    expect: ({ settings, args }) => [
        (0,expect_state/* expectState */.xq)('closed'),
        ...(0,expect_state/* given */.gI)(args.reason, (reason) => (0,expect_state/* expectField */.sh)('reason for closing', reason, (item) => item.stateReason)),
        ...(0,expect_state/* given */.gI)(args.body, (0,suite_values/* flagOf */.iP)(settings['allow-body']) === false ? expect_post/* expectNoComment */._I : expect_post/* expectComment */.xi),
    ],
};
function expectCategory(wanted) {
    return {
        description: `The category is ${wanted}`,
        expected: wanted,
        verify: (0,expect_state/* onTarget */.Hp)(({ now: { category } }) => ({
            outcome: category && (0,discussions/* isCategory */.hQ)(category, wanted) ? 'proved' : 'wrong',
            found: category?.name,
        })),
    };
}
function categoryOf({ settings, args }) {
    return (0,suite_values/* textOf */.b6)(args.category ?? settings.category);
}
function newLabelsOf({ settings, args }) {
    const isEnabled = 'allowed-labels' in settings || ('labels' in settings && settings.labels !== false);
    return isEnabled ? (0,expect_state/* permitted */.rg)((0,expect_state/* namesOf */.eZ)(args.labels), settings['allowed-labels']) : [];
}

// EXTERNAL MODULE: ./src/github/items.ts
var items = __webpack_require__(3351);
;// CONCATENATED MODULE: ./src/outputs/issue-metadata.ts







const linkSubIssue = {
    max: 5,
    arrange({ settings, args }, stage) {
        for (const role of ['parent', 'sub']) {
            const issue = stage.item(args[`${role}_issue_number`], ['issue']);
            stage.satisfyFilters(issue, settings[`${role}-required-labels`], settings[`${role}-title-prefix`]);
        }
    },
    expect: ({ args }) => [
        expectParent((0,suite_values/* textOf */.b6)(args.parent_issue_number) ?? '', (scene) => scene.item((0,suite_values/* textOf */.b6)(args.sub_issue_number) ?? '', ['issue'])),
    ],
};
const setIssueType = {
    max: 5,
    subject: subject/* ISSUE */.i8,
    arrange({ repository, args }, stage) {
        const name = (0,suite_values/* textOf */.b6)(args.issue_type) ?? '';
        const issue = stage.subject();
        // An empty type clears it, which shows only on an issue that has one.
        if (issue && name === '')
            issue.typed = true;
        stage.require({ kind: 'issue-type', repository, name });
    },
    expect: ({ args }) => [(0,expect_state/* expectField */.sh)('type', (0,suite_values/* textOf */.b6)(args.issue_type) ?? '', (item) => item.type)],
};
const setIssueField = {
    max: 5,
    subject: subject/* ISSUE */.i8,
    arrange(request, stage) {
        stage.require({ kind: 'issue-field', repository: request.repository, name: fieldOf(request) });
    },
    expect: (request) => [expectIssueField(fieldOf(request), (0,suite_values/* textOf */.b6)(request.args.value) ?? '')],
};
const assignMilestone = {
    max: 1,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange({ settings, args }, stage) {
        const title = (0,suite_values/* textOf */.b6)(args.milestone_title);
        if (title === undefined) {
            stage.milestoneNumber(args.milestone_number, (0,expect_state/* namesOf */.eZ)(settings.allowed)[0]);
        }
        else {
            stage.milestone(title, {
                createdByRun: (0,suite_values/* flagOf */.iP)(settings.auto_create ?? settings['auto-create']),
            });
        }
    },
    expect: ({ args }) => args.milestone_title === undefined
        ? (0,expect_state/* given */.gI)(args.milestone_number, expectMilestoneNumber)
        : (0,expect_state/* given */.gI)(args.milestone_title, (title) => (0,expect_state/* expectField */.sh)('milestone', title, (item) => item.milestone?.title)),
};
function expectMilestoneNumber(number) {
    return (0,expect_state/* expectField */.sh)('milestone', number, (item) => item.milestone?.number.toString());
}
function expectParent(reference, findChild) {
    return {
        description: `The issue is a sub-issue of ${reference}`,
        expected: `parent ${reference}`,
        async verify(scene) {
            const [parent, child] = [await scene.item(reference, ['issue']), await findChild(scene)];
            if (!parent || !child)
                return expect_state/* NO_ITEM */.MB;
            const { repository, number, url } = child.now;
            const reply = await (0,github_status/* ifFound */.MW)(scene.github.rest.issues.getParent({ ...(0,repository_name.at)(repository), issue_number: number }));
            if (!reply)
                return { outcome: 'missing', found: 'no parent', url };
            const isIt = reply.data.node_id === parent.now.nodeId;
            return {
                outcome: isIt ? (0,expect_state/* proofOn */.C4)(child, false) : 'wrong',
                found: `parent ${reply.data.number}`,
                url,
            };
        },
    };
}
/** `field` is a name or a node id. */
function expectIssueField(field, value) {
    return {
        description: `The field ${field} is ${value}`,
        expected: value,
        sets: `field ${(0,outputs_text/* nameKey */.Rc)(field)}`,
        verify: (0,expect_state/* onTarget */.Hp)(async (target, { evidence }) => {
            const values = await evidence.once(`fields ${(0,items/* keyOf */.TN)(target.now)}`, (github) => fieldValues(github, target.now));
            const one = values.find(({ issue_field_name: name = '', node_id }) => (0,outputs_text/* nameKey */.Rc)(name) === (0,outputs_text/* nameKey */.Rc)(field) || node_id === field);
            const found = one?.single_select_option?.name ?? (0,suite_values/* textOf */.b6)(one?.value);
            if (found === undefined)
                return { outcome: 'missing', found: 'no value' };
            const isIt = (0,outputs_text/* nameKey */.Rc)(found) === (0,outputs_text/* nameKey */.Rc)(value) || Number(found) === Number(value);
            return { outcome: isIt ? (0,expect_state/* proofOn */.C4)(target, false) : 'wrong', found };
        }),
    };
}
function fieldValues(github, issue) {
    return github.paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values', {
        ...(0,repository_name.at)(issue.repository),
        issue_number: issue.number,
    });
}
function fieldOf({ args }) {
    return (0,suite_values/* textOf */.b6)(args.field_name ?? args.field_node_id) ?? '';
}

;// CONCATENATED MODULE: ./src/outputs/issues.ts







const createIssue = {
    max: 1,
    creates: 'issue',
    arrange(request, stage) {
        const { repository, settings, args } = request;
        (0,expect_created/* labelsOf */.PC)(request).forEach((label) => stage.mayCreateLabel(label));
        (0,expect_state/* settingNames */.H$)(settings.assignees).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
        fieldsOf(request).forEach(({ name }) => stage.require({ kind: 'issue-field', repository, name }));
        if (args.parent !== undefined)
            stage.item(args.parent, ['issue']);
        if ((0,suite_values/* flagOf */.iP)(settings['close-older-issues']))
            stage.changesForeignItems('close-older-issues');
    },
    expect: (request) => [
        ...(0,expect_created/* expectCreated */.A1)('issue', request),
        ...(0,expect_state/* settingNames */.H$)(request.settings.assignees).map(assignees/* expectAssignee */.zq),
        ...fieldsOf(request).map(({ name, value }) => expectIssueField(name, value)),
        ...(0,expect_state/* given */.gI)(request.args.parent, (parent) => expectParent(parent, (scene) => scene.target())),
    ],
};
const updateIssue = {
    max: 1,
    subject: { ...subject/* ISSUE */.i8, triggerWins: true },
    arrange({ repository, args }, stage) {
        const issue = stage.subject();
        if (issue && args.status === 'open')
            issue.closed = true;
        if (args.milestone !== undefined)
            stage.milestoneNumber(args.milestone);
        (0,expect_state/* namesOf */.eZ)(args.labels).forEach((label) => stage.mayCreateLabel(label));
        (0,expect_state/* namesOf */.eZ)(args.assignees).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
    },
    expect: (request) => [
        ...(0,expect_state/* enabled */.Sn)(request, 'title', expect_state/* expectTitle */.aV),
        ...(0,expect_state/* enabled */.Sn)(request, 'body', (body) => (0,expect_state/* expectBody */.gr)(body, (0,suite_values/* textOf */.b6)(request.args.operation) ?? 'append')),
        ...(0,expect_state/* enabled */.Sn)(request, 'status', expect_state/* expectState */.xq),
        ...(0,expect_state/* expectList */.sn)('labels', request.args.labels),
        ...(0,expect_state/* expectList */.sn)('assignees', request.args.assignees),
        ...(0,expect_state/* given */.gI)(request.args.milestone, expectMilestoneNumber),
    ],
};
const closeIssue = {
    max: 1,
    subject: subject/* ISSUE */.i8,
    arrange({ args }, stage) {
        if (args.duplicate_of !== undefined)
            stage.item(args.duplicate_of, ['issue']);
    },
    expect({ settings, args }) {
        const configured = typeof settings['state-reason'] === 'string' ? settings['state-reason'] : undefined;
        const reason = (0,suite_values/* textOf */.b6)(args.state_reason) ?? configured ?? (args.duplicate_of ? undefined : 'completed');
        return [
            (0,expect_state/* expectState */.xq)('closed'),
            ...(0,expect_state/* given */.gI)(reason, (word) => (0,expect_state/* expectField */.sh)('reason for closing', word, (item) => item.stateReason)),
            ...(0,expect_state/* given */.gI)(args.body, (0,suite_values/* flagOf */.iP)(settings['allow-body']) === false ? expect_post/* expectNoComment */._I : expect_post/* expectComment */.xi),
        ];
    },
};
function fieldsOf({ args }) {
    return (0,suite_values/* listOf */.c3)(args.fields)
        .map(suite_values/* mappingOf */.GS)
        .map(({ name, value }) => ({ name: (0,suite_values/* textOf */.b6)(name) ?? '', value: (0,suite_values/* textOf */.b6)(value) ?? '' }));
}

;// CONCATENATED MODULE: ./src/outputs/labels.ts



const addLabels = {
    max: 5,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange(request, stage) {
        const createdByRun = (0,suite_values/* flagOf */.iP)(request.settings['create-if-missing']);
        for (const label of labelsOf(request)) {
            if (createdByRun)
                stage.mayCreateLabel(label);
            else
                stage.label(label);
        }
    },
    expect: (request) => labelsOf(request).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, true)),
};
const removeLabels = {
    max: 5,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange(request, stage) {
        // Even those that the settings protect: that they stay is part of the test.
        stage.putLabels(stage.subject(), (0,expect_state/* namesOf */.eZ)(request.args.labels));
    },
    expect: (request) => labelsOf(request).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, false)),
};
const replaceLabel = {
    max: 5,
    subject: subject/* ISSUE_OR_PULL */.AE,
    arrange({ args }, stage) {
        stage.putLabels(stage.subject(), (0,expect_state/* namesOf */.eZ)(args.label_to_remove));
        (0,expect_state/* namesOf */.eZ)(args.label_to_add).forEach((label) => stage.label(label));
    },
    expect: ({ args }) => [
        ...(0,expect_state/* namesOf */.eZ)(args.label_to_remove).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, false)),
        ...(0,expect_state/* namesOf */.eZ)(args.label_to_add).map((label) => (0,expect_state/* expectMember */.cY)('labels', label, true)),
    ],
};
/** `max` caps the labels of one call as well as the calls. */
function labelsOf({ settings, args }) {
    return (0,expect_state/* permitted */.rg)((0,expect_state/* namesOf */.eZ)(args.labels), settings.allowed, settings.blocked).slice(0, Number(settings.max) || undefined);
}

// EXTERNAL MODULE: ./src/outputs/branch-names.ts
var branch_names = __webpack_require__(83473);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(73857);
;// CONCATENATED MODULE: ./src/outputs/expect-patch.ts

/** The files of a `git diff`, which has a header for each, even those without hunks. */
function filesOfPatch(patch) {
    return patch
        .split(/^(?=diff --git )/m)
        .filter((section) => section.trim() !== '')
        .map((section) => {
        const name = /^\+\+\+ "?b\/(.+?)"?\t?$/m.exec(section) ?? /^diff --git .* "?b\/(.+?)"?$/m.exec(section);
        return { filename: unquote(name?.[1] ?? ''), patch: /^@@ [^]*/m.exec(section)?.[0] };
    });
}
function describeFiles(files) {
    return files
        .map((file) => [file.filename, ...netChange(file.patch ?? '')].join('\n'))
        .sort()
        .join('\n\n');
}
/** A file may be among the expected more than once, if several patches change it. */
function compareFiles(expected, found) {
    const changeTo = (name, files) => netChange(...files.filter(({ filename }) => filename === name).map(({ patch = '' }) => patch))
        .sort()
        .join('\n');
    const names = new Set(expected.map(({ filename }) => filename));
    const agree = names.size === found.length &&
        found.every(({ filename, patch }) => names.has(filename) &&
            (patch === undefined || changeTo(filename, expected) === changeTo(filename, found)));
    return { outcome: agree ? 'proved' : 'wrong', found: describeFiles(found) || 'no change' };
}
/** A line that is both removed and added cancels out: two diffs of one change can differ in those. */
function netChange(...patches) {
    const changes = [];
    for (const line of patches.flatMap(linesOf).filter((one) => /^[+-]/.test(one))) {
        const opposite = changes.indexOf(`${line.startsWith('+') ? '-' : '+'}${line.slice(1)}`);
        if (opposite < 0)
            changes.push(line);
        else
            changes.splice(opposite, 1);
    }
    return changes;
}
function linesOf(hunks) {
    try {
        return (0,parse/* parsePatch */.i)(hunks).flatMap((file) => file.hunks.flatMap(({ lines }) => lines));
    }
    catch {
        // Hand-written hunks miscount their lines. Whether git takes them is for the run to show.
        return hunks.split('\n');
    }
}
/** Git writes the bytes of a name beyond ASCII in octal. */
function unquote(name) {
    return name.replace(/(?:\\[0-7]{3})+/g, (octals) => Buffer.from(octals
        .split('\\')
        .slice(1)
        .map((octal) => parseInt(octal, 8))).toString());
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(25426);
;// CONCATENATED MODULE: ./src/outputs/reviews.ts








const STATE_OF_EVENT = {
    APPROVE: 'APPROVED',
    REQUEST_CHANGES: 'CHANGES_REQUESTED',
    COMMENT: 'COMMENTED',
};
const createReviewComment = {
    max: 10,
    subject: subject/* PULL */.S9,
    arrange({ args }, stage) {
        const pull = stage.subject();
        const path = (0,suite_values/* textOf */.b6)(args.path) ?? '';
        if (pull)
            pull.files[path] = Math.max(pull.files[path] ?? 0, Number(args.line) || 1);
    },
    expect({ settings, args }) {
        const line = Number(args.line);
        const wanted = {
            path: (0,suite_values/* textOf */.b6)(args.path) ?? '',
            line,
            startLine: Number(args.start_line) || undefined,
            side: (0,suite_values/* textOf */.b6)(args.side ?? settings.side) ?? 'RIGHT',
        };
        return [
            (0,expect_post/* expectPost */.uB)({
                description: `A review comment is added on ${wanted.path}:${line}`,
                text: (0,suite_values/* textOf */.b6)(args.body) ?? '',
                list: (evidence, item) => evidence.reviewComments(item),
                placement: { expected: placeOf(wanted), of: placeOf },
                alongside: expect_post/* allowEnclosingReview */.QN,
            }),
        ];
    },
};
const submitReview = {
    max: 1,
    subject: subject/* PULL */.S9,
    expect({ args }) {
        const state = STATE_OF_EVENT[((0,suite_values/* textOf */.b6)(args.event) ?? 'COMMENT').toUpperCase()] ?? '';
        return [
            (0,expect_post/* expectPost */.uB)({
                description: 'A review is submitted',
                text: (0,suite_values/* textOf */.b6)(args.body) ?? '',
                list: (evidence, item) => evidence.reviews(item),
                placement: { expected: state, of: (review) => review.state },
            }),
        ];
    },
};
const replyToReviewComment = {
    max: 10,
    subject: subject/* PULL */.S9,
    arrange({ args }, stage) {
        stage.part(args.comment_id, 'review comment id', stage.subject());
    },
    expect: ({ args }) => [
        (0,expect_post/* expectPost */.uB)({
            description: 'The review comment gets a reply',
            text: (0,suite_values/* textOf */.b6)(args.body) ?? '',
            list: (evidence, item) => evidence.reviewComments(item),
            placement: {
                expected: `reply to ${(0,suite_values/* textOf */.b6)(args.comment_id) ?? ''}`,
                of: ({ inReplyTo }) => `reply to ${inReplyTo ?? 'nothing'}`,
            },
            alongside: expect_post/* allowEnclosingReview */.QN,
        }),
    ],
};
const resolveReviewThread = {
    max: 10,
    arrange({ args }, stage) {
        stage.part(args.thread_id, 'review thread id');
    },
    expect: ({ args }) => [
        {
            description: 'The review thread is resolved',
            expected: 'resolved',
            async verify({ github, evidence }) {
                const { items } = evidence.setting.fixtures;
                const pull = items.find(({ parts }) => parts.some(({ id }) => id === args.thread_id))?.item;
                if (!pull)
                    return { outcome: 'held-before', found: 'a thread that the test did not make' };
                const threads = await (0,reviews/* listReviewThreads */.s0)(github, pull);
                return threads.some(({ id, isResolved }) => id === args.thread_id && isResolved)
                    ? { outcome: 'proved', found: 'resolved', url: pull.url }
                    : { outcome: 'missing', found: 'not resolved', url: pull.url };
            },
        },
    ],
};
const dismissReview = {
    max: 10,
    subject: subject/* PULL */.S9,
    arrange({ args }, stage) {
        const pull = stage.subject();
        if (args.review_id !== undefined && args.review_id !== 'auto') {
            stage.part(args.review_id, 'review id', pull);
        }
        else
            pull?.parts.push('review id');
        // gh-aw dismisses only the actor's reviews, and nobody can review their own pull request.
        stage.require({ kind: 'second-identity' });
    },
    expect: ({ args }) => [
        {
            description: 'The review is dismissed',
            expected: 'DISMISSED',
            verify: (0,expect_state/* onTarget */.Hp)(async ({ now }, { evidence }) => {
                const fixture = evidence.setting.fixtures.items.find(({ item }) => (0,items/* keyOf */.TN)(item) === (0,items/* keyOf */.TN)(now));
                const ours = (fixture?.parts ?? [])
                    .filter(({ part }) => part === 'review id')
                    .map(({ id }) => Number(id));
                const wanted = ours.find((id) => id === Number(args.review_id)) ?? ours[0];
                const review = (await evidence.reviews(now)).find(({ id }) => id === wanted);
                if (!review) {
                    return { outcome: 'held-before', found: 'a review that the test did not make' };
                }
                return {
                    outcome: review.state === 'DISMISSED' ? 'proved' : 'missing',
                    found: review.state,
                };
            }),
        },
    ],
};
const addReviewer = {
    max: 3,
    subject: { ...subject/* PULL */.S9, triggerWins: true },
    arrange(request, stage) {
        const { repository } = request;
        const reviewsOwnWork = stage.subject() !== undefined;
        for (const user of reviewersOf(request)) {
            stage.require({ kind: 'collaborator', repository, user });
            if (reviewsOwnWork)
                stage.require({ kind: 'not-us', user });
        }
    },
    expect: (request) => [...reviewersOf(request), ...teamsOf(request)].map(expectReviewer),
};
function expectReviewer(name) {
    const isThem = (login) => (0,assignees/* isCopilot */.vM)(name) ? (0,assignees/* isCopilot */.vM)(login) : (0,outputs_text/* nameKey */.Rc)(login) === (0,outputs_text/* nameKey */.Rc)(name);
    return {
        description: `A review is requested from ${name}`,
        expected: name,
        verify: (0,expect_state/* onTarget */.Hp)(async (target, scene) => {
            const { evidence } = scene;
            scene.claim(target.now, `reviewers ${(0,outputs_text/* nameKey */.Rc)(name)}`);
            const requested = target.now.pull?.reviewers ?? [];
            const found = requested.join(', ') || 'none';
            // A request is gone once it has been answered, and Copilot answers fast.
            const holds = requested.some(isThem) ||
                (await evidence.reviews(target.now)).some(({ author }) => isThem(author));
            if (!holds)
                return { outcome: requested.length > 0 ? 'wrong' : 'missing', found };
            return {
                outcome: (0,expect_state/* proofOn */.C4)(target, target.before?.pull?.reviewers.some(isThem) ?? false),
                found,
            };
        }),
    };
}
function placeOf(comment) {
    const { path, line = 0, startLine = line, side = 'RIGHT' } = comment;
    return `${path}:${startLine === line ? line : `${startLine}-${line}`} (${side})`;
}
function reviewersOf({ settings, args }) {
    return (0,expect_state/* permitted */.rg)((0,expect_state/* namesOf */.eZ)(args.reviewers), settings['allowed-reviewers'] ?? settings.reviewers ?? settings.allowed).slice(0, Number(settings.max) || addReviewer.max);
}
function teamsOf({ settings, args }) {
    return (0,expect_state/* permitted */.rg)((0,expect_state/* namesOf */.eZ)(args.team_reviewers), settings['allowed-team-reviewers'] ?? settings['team-reviewers']);
}

;// CONCATENATED MODULE: ./src/outputs/pull-requests.ts










const createPullRequest = {
    max: 1,
    creates: 'pull request',
    arrange(request, stage) {
        const { repository, settings } = request;
        const branch = branchOf(request);
        (0,expect_created/* labelsOf */.PC)(request).forEach((label) => stage.mayCreateLabel(label));
        (0,expect_state/* settingNames */.H$)(settings.assignees).forEach((user) => stage.require({ kind: 'assignable', repository, user }));
        (0,expect_state/* settingNames */.H$)(settings.reviewers).forEach((user) => stage.require({ kind: 'collaborator', repository, user }));
        const exact = (0,suite_values/* flagOf */.iP)(settings['preserve-branch-name']) ?? false;
        if ((0,suite_values/* flagOf */.iP)(settings['auto-merge'])) {
            stage.refuse('With auto-merge its patch would land on the base branch for good. Turn that off to test it.');
        }
        if (branch)
            stage.mayCreateBranch(branch, { exact });
        if (branch && exact)
            stage.require({ kind: 'no-branch', repository, name: branch });
        if (!settings['github-token'] && !settings['github-app']) {
            stage.require({ kind: 'actions-pull-requests', repository });
        }
        if ((0,suite_values/* flagOf */.iP)(settings['close-older-pull-requests'])) {
            stage.changesForeignItems('close-older-pull-requests');
        }
    },
    expect(request) {
        const { settings, args } = request;
        return [
            ...(0,expect_created/* expectCreated */.A1)('pull request', request),
            (0,expect_state/* expectDraft */.ju)((0,suite_values/* flagOf */.iP)(settings.draft) ?? true),
            ...(0,expect_state/* given */.gI)(branchOf(request), (branch) => expectHead(branch, (0,suite_values/* flagOf */.iP)(settings['preserve-branch-name']))),
            ...(0,expect_state/* given */.gI)(args.base ?? settings['base-branch'], (base) => (0,expect_state/* expectField */.sh)('base', base, ({ pull }) => pull?.base)),
            ...(0,expect_state/* given */.gI)(args.patch, expectFiles),
            ...(0,expect_state/* settingNames */.H$)(settings.assignees).map(assignees/* expectAssignee */.zq),
            ...(0,expect_state/* settingNames */.H$)(settings.reviewers).map(expectReviewer),
        ];
    },
};
const updatePullRequest = {
    max: 1,
    subject: { ...subject/* PULL */.S9, triggerWins: true },
    arrange({ args }, stage) {
        const pull = stage.subject();
        if (pull && (0,suite_values/* flagOf */.iP)(args.draft) === false)
            pull.draft = true;
    },
    expect(request) {
        const { settings, args } = request;
        const operation = (0,suite_values/* textOf */.b6)(args.operation ?? settings.operation) ?? 'replace';
        return [
            ...(0,expect_state/* enabled */.Sn)(request, 'title', expect_state/* expectTitle */.aV),
            ...(0,expect_state/* enabled */.Sn)(request, 'body', (body) => (0,expect_state/* expectBody */.gr)(body, operation)),
            ...(0,expect_state/* given */.gI)(args.draft, (draft) => (0,expect_state/* expectDraft */.ju)(draft === 'true')),
        ];
    },
};
const closePullRequest = {
    max: 10,
    subject: subject/* PULL */.S9,
    expect: ({ args }) => [(0,expect_state/* expectState */.xq)('closed'), ...(0,expect_state/* given */.gI)(args.body, expect_post/* expectComment */.xi)],
};
const mergePullRequest = {
    max: 1,
    subject: subject/* PULL */.S9,
    arrange(_, stage) {
        const pull = stage.subject();
        if (pull)
            pull.stacked = true;
    },
    expect: ({ args }) => [
        (0,expect_state/* expectField */.sh)('merge state', 'merged', ({ pull }) => (pull?.merged ? 'merged' : 'not merged')),
        (0,expect_state/* expectState */.xq)('closed'),
        ...(0,expect_state/* given */.gI)(args.merge_method, expectMergeMethod),
    ],
};
const markReadyForReview = {
    max: 1,
    subject: subject/* PULL */.S9,
    arrange(_, stage) {
        const pull = stage.subject();
        if (pull)
            pull.draft = true;
    },
    expect: ({ args }) => [(0,expect_state/* expectDraft */.ju)(false), ...(0,expect_state/* given */.gI)(args.reason, expect_post/* expectComment */.xi)],
};
const pushToPullRequestBranch = {
    max: 1,
    subject: { ...subject/* PULL */.S9, triggerWins: true },
    arrange({ settings, args }, stage) {
        const pull = stage.subject();
        stage.putLabels(pull, (0,expect_state/* settingNames */.H$)(settings.labels));
        for (const branch of [settings.branch, args.branch])
            stage.offer(branch, 'branch', pull);
    },
    expect: ({ args }) => [expectPush((0,suite_values/* textOf */.b6)(args.patch))],
};
function branchOf({ settings, args }) {
    const branch = (0,suite_values/* textOf */.b6)(args.branch);
    return branch && (0,branch_names/* branchName */.a)(`${(0,suite_values/* textOf */.b6)(settings['branch-prefix']) ?? ''}${branch}`);
}
function expectHead(branch, exact = false) {
    const matches = (found) => (0,branch_names/* isBranchOf */.S)(found, { name: branch, exact });
    return (0,expect_state/* expectField */.sh)('branch', branch, ({ pull }) => pull?.head, matches);
}
/** A fixture has one commit, so a squash and a rebase look alike: neither makes a merge commit. */
function expectMergeMethod(method) {
    const shape = (isMergeCommit) => isMergeCommit ? 'a merge commit' : 'no merge commit';
    const expected = shape(method === 'merge');
    return {
        description: `The method is ${method}`,
        expected,
        verify: (0,expect_state/* onTarget */.Hp)(async ({ now: { pull, repository } }, { github }) => {
            if (!pull?.merged)
                return { outcome: 'missing', found: 'not merged' };
            const { data } = await github.rest.repos.getCommit({
                ...(0,repository_name.at)(repository),
                ref: `heads/${pull.base}`,
            });
            const found = shape(data.parents.length > 1);
            return { outcome: found === expected ? 'held-before' : 'wrong', found };
        }),
    };
}
function expectFiles(patch) {
    const expected = filesOfPatch(patch);
    return {
        description: `It changes ${expected.map(({ filename }) => filename).join(', ')} as the patch says`,
        expected: describeFiles(expected),
        verify: (0,expect_state/* onTarget */.Hp)(async ({ now }, { github }) => {
            const where = { ...(0,repository_name.at)(now.repository), pull_number: now.number, per_page: 100 };
            return compareFiles(expected, await github.paginate(github.rest.pulls.listFiles, where));
        }),
    };
}
/** A live engine's patch is not in its output, so then any new commit will do. */
function expectPush(patch) {
    const expected = patch === undefined ? undefined : filesOfPatch(patch);
    return {
        description: "The pull request's branch gains the patch",
        expected: expected && describeFiles(expected),
        verify: (0,expect_state/* onTarget */.Hp)(async (target, scene) => {
            const { now, before } = target;
            const [from, to] = [before?.pull?.headSha, now.pull?.headSha];
            if (!from || !to) {
                return { outcome: 'held-before', found: 'a pull request with no known earlier head' };
            }
            scene.claim(now, 'head commit');
            if (from === to)
                return { outcome: 'missing', found: 'no new commit' };
            if (!expected)
                return { outcome: (0,expect_state/* proofOn */.C4)(target, false), found: to };
            const { data } = await scene.github.rest.repos.compareCommitsWithBasehead({
                ...(0,repository_name.at)(now.repository),
                basehead: `${from}...${to}`,
            });
            if (data.status !== 'ahead')
                return { outcome: 'wrong', found: 'a rewritten branch' };
            // What several samples push to one branch can only be compared as a whole.
            const { type, workflow, args } = scene.request;
            const patches = scene.evidence.setting.requests
                .filter((one) => one.type === type &&
                one.workflow === workflow &&
                one.args.pull_request_number === args.pull_request_number)
                .flatMap((one) => filesOfPatch((0,suite_values/* textOf */.b6)(one.args.patch) ?? ''));
            return compareFiles(patches, data.files ?? []);
        }),
    };
}

// EXTERNAL MODULE: ./src/outputs/unreadable.ts
var unreadable = __webpack_require__(89575);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/files.ts
var files = __webpack_require__(55772);
// EXTERNAL MODULE: ./src/sandbox/baseline.ts
var baseline = __webpack_require__(17240);
;// CONCATENATED MODULE: ./src/outputs/uploads.ts









const updateRelease = {
    max: 1,
    arrange({ args }, stage) {
        stage.release(args.tag);
    },
    expect({ repository, args }) {
        const operation = (0,suite_values/* textOf */.b6)(args.operation) ?? 'replace';
        const text = (0,suite_values/* textOf */.b6)(args.body) ?? '';
        return [
            {
                description: `The release's notes gain the text (${operation})`,
                expected: text,
                async verify(scene) {
                    const { releases } = scene.evidence.setting.fixtures;
                    const tag = (0,suite_values/* textOf */.b6)(args.tag) ?? releases[0]?.tag ?? '';
                    const before = releases.find((release) => release.tag === tag)?.body;
                    const reply = await (0,github_status/* ifFound */.MW)(scene.github.rest.repos.getReleaseByTag({ ...(0,repository_name.at)(repository), tag }));
                    if (!reply)
                        return { outcome: 'missing', found: 'no such release' };
                    if (before === undefined) {
                        return { outcome: 'held-before', found: 'a release that the test did not make' };
                    }
                    const change = {
                        key: `release ${tag}`,
                        url: reply.data.html_url,
                        before,
                        now: reply.data.body ?? '',
                    };
                    return (0,expect_state/* verifyBodyChange */.sj)(scene, change, text, operation);
                },
            },
        ];
    },
};
const uploadAsset = {
    max: 10,
    arrange(request, stage) {
        stage.mayCreateBranch(assetBranchOf(request, stage.workflowTitle), { exact: true });
    },
    expect: ({ args }) => [
        { description: `${(0,suite_values/* textOf */.b6)(args.path) ?? ''} is on the assets branch`, verify: verifyAsset },
    ],
};
const uploadArtifact = {
    max: 10,
    expect({ args }) {
        const asked = (0,suite_values/* textOf */.b6)(args.name)?.trim() ?? external_node_path_.posix.basename((0,suite_values/* textOf */.b6)(args.path) ?? '');
        const name = asked.replace(/[^\w.-]/g, '-');
        return [
            {
                description: 'The run has the artifact',
                expected: name || undefined,
                verify({ record }) {
                    const names = record.artifacts.map((artifact) => artifact.name);
                    const exists = names.some((one) => name ? one === name : one.startsWith('artifact-slot-'));
                    return Promise.resolve({
                        outcome: exists ? 'proved' : 'missing',
                        found: names.join(', '),
                        url: record.run.url,
                    });
                },
            },
        ];
    },
};
/** An asset is named after its hash, which only the run knows: its steps may make the file. */
async function verifyAsset({ github, evidence, request, record }) {
    const { repository, args } = request;
    const fileName = external_node_path_.posix.basename((0,suite_values/* textOf */.b6)(args.path) ?? '');
    const asked = record.agent?.items.find((item) => item.type === request.type && external_node_path_.posix.basename((0,suite_values/* textOf */.b6)(item.args.path) ?? '') === fileName);
    const hash = (0,suite_values/* textOf */.b6)(asked?.args.sha);
    if (!hash)
        return { outcome: 'missing', found: "no hash in the agent's output" };
    const path = `${hash}${external_node_path_.posix.extname(fileName)}`.toLowerCase();
    const branch = assetBranchOf(request, record.workflow.title);
    const earlierHead = (0,baseline/* headBefore */.c)(evidence.setting.baseline, repository, branch);
    if (earlierHead && (await (0,files/* getFile */.ly)(github, repository, path, earlierHead))) {
        const found = `${path} was already on ${branch}. Delete it there, or have the workflow make a new file each time`;
        return { outcome: 'held-before', found };
    }
    const file = await (0,files/* getFile */.ly)(github, repository, path, branch);
    if (!file)
        return { outcome: 'missing', found: `no ${path} on ${branch}` };
    if (earlierHead)
        evidence.setting.undoLater({ kind: 'file', repository, branch, path });
    const blob = await github.rest.git.getBlob({ ...(0,repository_name.at)(repository), file_sha: file.sha });
    const found = (0,external_node_crypto_.createHash)('sha256').update(Buffer.from(blob.data.content, 'base64')).digest('hex');
    return {
        outcome: found === hash ? 'proved' : 'wrong',
        found: `${path} with SHA-256 ${found}`,
        url: file.url,
    };
}
function assetBranchOf({ settings }, workflowTitle) {
    return (0,branch_names/* branchName */.a)((0,suite_values/* textOf */.b6)(settings.branch) ?? `assets/${workflowTitle}`);
}

;// CONCATENATED MODULE: ./src/outputs/index.ts












/** gh-aw offers these to every agent, declared or not. */
const WITHOUT_EFFECT = {
    noop: (0,unreadable/* withoutEffect */.o)(1),
    missing_tool: (0,unreadable/* withoutEffect */.o)(20),
    missing_data: (0,unreadable/* withoutEffect */.o)(20),
    report_incomplete: (0,unreadable/* withoutEffect */.o)(5),
};
/** Every type that we know, by its tool's name. */
const OUTPUT_TYPES = {
    create_issue: createIssue,
    update_issue: updateIssue,
    close_issue: closeIssue,
    link_sub_issue: linkSubIssue,
    set_issue_type: setIssueType,
    set_issue_field: setIssueField,
    assign_milestone: assignMilestone,
    add_comment: addComment,
    hide_comment: hideComment,
    add_labels: addLabels,
    remove_labels: removeLabels,
    replace_label: replaceLabel,
    assign_to_user: assignees/* assignToUser */.SN,
    unassign_from_user: assignees/* unassignFromUser */.yQ,
    assign_to_agent: assignees/* assignToAgent */.o_,
    create_discussion: createDiscussion,
    update_discussion: updateDiscussion,
    close_discussion: closeDiscussion,
    create_pull_request: createPullRequest,
    update_pull_request: updatePullRequest,
    close_pull_request: closePullRequest,
    merge_pull_request: mergePullRequest,
    mark_pull_request_as_ready_for_review: markReadyForReview,
    push_to_pull_request_branch: pushToPullRequestBranch,
    create_pull_request_review_comment: createReviewComment,
    submit_pull_request_review: submitReview,
    reply_to_pull_request_review_comment: replyToReviewComment,
    resolve_pull_request_review_thread: resolveReviewThread,
    dismiss_pull_request_review: dismissReview,
    add_reviewer: addReviewer,
    create_check_run: createCheckRun,
    create_code_scanning_alert: createCodeScanningAlert,
    autofix_code_scanning_alert: autofixCodeScanningAlert,
    update_release: updateRelease,
    upload_asset: uploadAsset,
    upload_artifact: uploadArtifact,
    dispatch_workflow: actions/* dispatchWorkflow */["in"],
    call_workflow: actions/* callWorkflow */.qU,
    approve_workflow_run: actions/* approveWorkflowRun */.GM,
    ...WITHOUT_EFFECT,
    dispatch_repository: unreadable/* unreadable */.O,
    create_agent_session: unreadable/* unreadable */.O,
    upload_code_coverage: unreadable/* unreadable */.O,
    create_project: unreadable/* unreadable */.O,
    update_project: unreadable/* unreadable */.O,
    create_project_status_update: unreadable/* unreadable */.O,
};
function outputType(type) {
    return (Object.hasOwn(OUTPUT_TYPES, type) ? OUTPUT_TYPES[type] : undefined) ?? unreadable/* unreadable */.O;
}


/***/ }),

/***/ 25294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ ISSUE_OR_PULL),
/* harmony export */   Bz: () => (/* binding */ referenceOf),
/* harmony export */   S9: () => (/* binding */ PULL),
/* harmony export */   i8: () => (/* binding */ ISSUE),
/* harmony export */   jb: () => (/* binding */ TRIGGERING),
/* harmony export */   nP: () => (/* binding */ DISCUSSION),
/* harmony export */   ue: () => (/* binding */ temporaryIdOf)
/* harmony export */ });
/* unused harmony export subjectOfKinds */
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96848);

const TRIGGERING = Symbol('the triggering item');
function subjectOfKinds(kinds, fields, { triggerWins = false } = {}) {
    return { kinds: () => kinds, fields, triggerWins };
}
const ISSUE = subjectOfKinds(['issue'], ['issue_number', 'item_number']);
const PULL = subjectOfKinds(['pull request'], ['pull_request_number']);
const DISCUSSION = subjectOfKinds(['discussion'], ['discussion_number']);
const ISSUE_OR_PULL = subjectOfKinds(['issue', 'pull request'], ['item_number', 'issue_number', 'pull_request_number', 'pull_number']);
/** The number or temporary id that a request acts on, by gh-aw's rules of precedence. */
function referenceOf({ settings, args }, subject, hasTriggeringItem) {
    const target = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(settings.target) ?? 'triggering';
    if (target !== 'triggering' && target !== '*' && target !== '')
        return target;
    if (target !== '*' && subject.triggerWins && hasTriggeringItem)
        return TRIGGERING;
    return subject.fields.map((field) => (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(args[field])).find(Boolean) ?? TRIGGERING;
}
/** In the one spelling by which ids are compared; nothing if the value is no temporary id. */
function temporaryIdOf(value) {
    return /^#?(aw_\w{3,12})$/i.exec((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value) ?? '')?.[1]?.toLowerCase();
}


/***/ }),

/***/ 89575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unreadable),
/* harmony export */   o: () => (/* binding */ withoutEffect)
/* harmony export */ });
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96848);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38703);


/** `noop` and its kin change nothing, so the agent's output is all there is to check. */
function withoutEffect(max) {
    return {
        max,
        expect: (request) => [
            {
                description: `The agent's output has the ${request.type}`,
                expected: Object.values(request.args)
                    .flatMap((value) => (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value) ?? [])
                    .join('\n'),
                verify: (scene) => Promise.resolve(findInAgentOutput(scene)),
            },
        ],
    };
}
/** Projects, trackers elsewhere, custom jobs, and whatever gh-aw adds next. */
const unreadable = {
    max: Infinity,
    arrange({ type, settings }, stage) {
        // No marker makes a board or a tracker a sandbox, and we cannot clean up there.
        if (!settings.custom)
            stage.changesForeignItems(type.replaceAll('_', '-'));
    },
    expect: (request) => [
        {
            description: `The run reports the ${request.type} as done`,
            verify: (scene) => Promise.resolve(findInRecord(scene)),
        },
    ],
};
function findInAgentOutput({ evidence, request, record }) {
    const items = (record.agent?.items ?? [])
        .map((item, index) => ({ ...item, key: `${record.workflow.name} item ${index}` }))
        .filter(({ type, key }) => type === request.type && !evidence.isClaimed(key));
    const hit = items.find(({ args }) => saysTheSame(args, request));
    if (hit)
        evidence.claim(hit.key);
    const nearest = hit ?? items[0];
    if (!nearest)
        return { outcome: 'missing', found: 'none' };
    return { outcome: hit ? 'recorded' : 'wrong', found: JSON.stringify(nearest.args) };
}
function saysTheSame(found, { args }) {
    return Object.entries(args).every(([key, value]) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .containsText */ .rs)((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(found[key]) ?? '', (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value) ?? ''));
}
function findInRecord({ evidence, request, record }) {
    if (request.settings.custom === 'jobs') {
        // The manifest has a custom job's line before that job has run.
        const job = record.jobs.find(({ name }) => name.replaceAll('-', '_') === request.type);
        const succeeded = job?.conclusion === 'success';
        return {
            outcome: succeeded ? 'recorded' : 'missing',
            found: job?.conclusion ?? 'no such job',
            url: job?.url,
        };
    }
    const line = record.manifest
        .map((one, index) => ({ ...one, key: `${record.workflow.name} line ${index}` }))
        .find(({ type, key }) => type === request.type && !evidence.isClaimed(key));
    if (!line)
        return { outcome: 'missing', found: 'no line in the manifest' };
    evidence.claim(line.key);
    return { outcome: 'recorded', url: line.url };
}


/***/ }),

/***/ 82929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ usableCandidates),
/* harmony export */   q: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96848);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48720);


const PULL_ACTIONS = [
    'opened',
    'ready_for_review',
    'labeled',
    'synchronize',
    'edited',
    'assigned',
    'unlabeled',
    'reopened',
    'closed',
];
/** The events that we can raise. The cheaper actions come first. */
const EVENTS = {
    issues: {
        kinds: ['issue'],
        actions: ['opened', 'labeled', 'edited', 'assigned', 'unlabeled', 'reopened', 'closed'],
    },
    pull_request: { kinds: ['pull request'], actions: PULL_ACTIONS },
    pull_request_target: { kinds: ['pull request'], actions: PULL_ACTIONS },
    discussion: { kinds: ['discussion'], actions: ['created', 'labeled', 'edited', 'closed'] },
    issue_comment: { kinds: ['issue', 'pull request'], actions: ['created'] },
    discussion_comment: { kinds: ['discussion'], actions: ['created'] },
    pull_request_review_comment: { kinds: ['pull request'], actions: ['created'] },
    pull_request_review: { kinds: ['pull request'], actions: ['submitted'] },
    release: { kinds: [], actions: ['published', 'created', 'prereleased'] },
};
/** By gh-aw's names for them. Comments come first, since that is where people write commands. */
const COMMAND_PLACES = {
    issue_comment: { event: 'issue_comment', action: 'created', kind: 'issue' },
    pull_request_comment: { event: 'issue_comment', action: 'created', kind: 'pull request' },
    discussion_comment: { event: 'discussion_comment', action: 'created', kind: 'discussion' },
    pull_request_review_comment: {
        event: 'pull_request_review_comment',
        action: 'created',
        kind: 'pull request',
    },
    issues: { event: 'issues', action: 'opened', kind: 'issue' },
    pull_request: { event: 'pull_request', action: 'opened', kind: 'pull request' },
    discussion: { event: 'discussion', action: 'created', kind: 'discussion' },
};
const LABEL_PLACES = {
    issues: { event: 'issues', action: 'labeled', kind: 'issue' },
    pull_request: { event: 'pull_request', action: 'labeled', kind: 'pull request' },
    discussion: { event: 'discussion', action: 'labeled', kind: 'discussion' },
};
/** The ways that the options leave. Throws `Untestable` if there is none. */
function usableCandidates(workflow, { dispatchOnly, onBranch }) {
    const all = candidatesOf(workflow.triggers);
    const usable = all.filter((candidate) => (!dispatchOnly || candidate.event === 'workflow_dispatch') &&
        !(onBranch && runsFromDefaultBranch(candidate)));
    if (usable.length > 0)
        return usable;
    const events = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(all.map(({ event }) => event)).join(', ');
    if (all.length === 0) {
        const listened = Object.keys(workflow.triggers.events).join(', ') || 'nothing';
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .o(`It listens to ${listened}, in a way that we cannot raise. Add workflow_dispatch to its "on:".`);
    }
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .o(dispatchOnly
        ? `It is started by ${events}, and only dispatched workflows were asked for.`
        : `GitHub runs ${events} from the default branch, not from the one published to. Run it without --branch.`);
}
/** Real events first, because they are what is under test. A dispatch is the last resort. */
function candidatesOf({ slashCommand, labelCommand, events }) {
    const { repository_dispatch: custom, workflow_dispatch: manual } = events;
    return [
        // A name may end in a wildcard, which any word satisfies.
        ...placesOf(slashCommand, COMMAND_PLACES, (name) => ({
            command: 'slash_command',
            opening: `/${name.replace(/\*$/, 'e2e')}`,
        })),
        ...placesOf(labelCommand, LABEL_PLACES, (label) => ({
            command: 'label_command',
            label,
            consumesLabel: !labelCommand?.keepsLabel,
        })),
        ...Object.entries(events).flatMap(([event, filter]) => waysToRaise(event, filter)),
        ...(custom
            ? [{ event: 'repository_dispatch', action: custom.types[0] ?? 'gh-aw-e2e', routed: false }]
            : []),
        ...(manual ? [{ event: 'workflow_dispatch', routed: false }] : []),
    ];
}
/** Whether GitHub takes the workflow's file from the default branch, whatever else is involved. */
function runsFromDefaultBranch({ event, routed }) {
    return routed || !/^(workflow_dispatch|release|pull_request(_review(_comment)?)?)$/.test(event);
}
function placesOf(command, places, named) {
    if (!command)
        return [];
    const { names, events, routed } = command;
    return Object.entries(places)
        .filter(([place]) => events.length === 0 || events.includes(place))
        .map(([, place]) => ({ ...place, routed, ...named(names[0] ?? '') }));
}
function waysToRaise(event, filter) {
    const { kinds = [], actions = [] } = EVENTS[event] ?? {};
    const byDefault = /^pull_request(_target)?$/.test(event)
        ? ['opened', 'synchronize', 'reopened']
        : actions;
    const heard = filter.types.length > 0 ? filter.types : byDefault;
    const wanted = actions.filter((action) => heard.includes(action));
    return wanted.flatMap((action) => {
        const label = action.endsWith('labeled') ? filter.names[0] : undefined;
        const candidate = { event, action, routed: false, label, filter };
        return kinds.length > 0 ? kinds.map((kind) => ({ ...candidate, kind })) : [candidate];
    });
}


/***/ }),

/***/ 67588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rl: () => (/* binding */ workerContextOf),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   uD: () => (/* binding */ requestsOf)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49623);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);



function contextOf(script, facts) {
    const { repository, actor, trigger, run } = facts;
    const dispatched = trigger.event === 'workflow_dispatch' || trigger.routed;
    const inputs = dispatched ? withDefaults(script, facts.inputs) : null;
    const runsOnBranch = run && !/^(pull_request|release)/.test(trigger.event);
    return {
        inputs: inputs && typed(script, inputs),
        vars: facts.variables,
        github: {
            repository,
            repository_owner: (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(repository).owner,
            workflow: script.title,
            event_name: dispatched ? 'workflow_dispatch' : trigger.event,
            event: { ...(dispatched ? NO_SUBJECT : payloadOf(facts)), inputs },
            ...(trigger.routed ? {} : { actor, triggering_actor: actor }),
            ...(run && { run_id: String(run.id), run_attempt: '1' }),
            ...(runsOnBranch && {
                sha: run.headSha,
                ref: `refs/heads/${run.headBranch}`,
                ref_name: run.headBranch,
            }),
        },
    };
}
/** A called workflow sees its caller's event. A dispatched one has an event, and an actor, of its own. */
function workerContextOf(worker, request, caller, run) {
    const given = Object.entries((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(request.args.inputs));
    const inputs = Object.fromEntries(given.map(([name, value]) => [name, (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value) ?? _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]));
    if (request.type === 'call_workflow') {
        return { ...caller, inputs: typed(worker, withDefaults(worker, inputs)) };
    }
    return contextOf(worker, {
        repository: request.repository,
        variables: (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(caller.vars) ? caller.vars : undefined,
        trigger: { event: 'workflow_dispatch', routed: false },
        inputs,
        run,
    });
}
/** The calls that a script's samples make, in the order in which gh-aw replays them. */
function requestsOf(script, context, sandbox) {
    return script.outputs
        .toSorted((one, other) => (one.type < other.type ? -1 : 1))
        .flatMap(({ type, settings, samples }) => samples.map((sample) => requestOf(script, type, (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .interpolate */ .GW)(settings, context), (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .interpolate */ .GW)(sample, context), sandbox)));
}
function requestOf(script, type, settings, args, sandbox) {
    const configured = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(settings['target-repo'])?.trim();
    const fallback = configured && configured !== '*' ? configured : sandbox;
    const asked = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(args.repo)?.trim();
    const repository = asked && !asked.includes('/') ? `${(0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_1__.at)(fallback).owner}/${asked}` : asked;
    const named = repository?.length ? repository : fallback;
    const isSandbox = named.toLowerCase() === sandbox.toLowerCase();
    return { workflow: script.name, type, repository: isSandbox ? sandbox : named, settings, args };
}
const NO_SUBJECT = {
    issue: null,
    pull_request: null,
    discussion: null,
    comment: null,
    review: null,
    label: null,
    release: null,
    client_payload: null,
};
function payloadOf({ trigger, item, post, releaseTag, actor }) {
    const user = { login: actor };
    const payload = { ...NO_SUBJECT, action: trigger.action, sender: user };
    if (trigger.label)
        payload.label = { name: trigger.label };
    if (releaseTag)
        payload.release = { tag_name: releaseTag, prerelease: true, draft: false };
    if (post) {
        const fields = { id: post.id, node_id: post.nodeId, body: post.body, user };
        if (trigger.event === 'pull_request_review')
            payload.review = { ...fields, state: 'commented' };
        else
            payload.comment = fields;
    }
    if (!item)
        return payload;
    const { kind, number, title, body, draft, branch } = item;
    const fields = { number, title, body, user, labels: item.labels.map((name) => ({ name })) };
    if (kind === 'discussion')
        return { ...payload, discussion: fields };
    if (!trigger.event.startsWith('pull_request')) {
        return { ...payload, issue: { ...fields, pull_request: kind === 'issue' ? null : {} } };
    }
    const pull = { ...fields, draft, merged: false, head: { ref: branch } };
    return { ...payload, number, pull_request: pull };
}
function withDefaults(script, given) {
    const defaults = Object.entries(script.inputs).map(([name, input]) => [
        name,
        input.default ?? (input.type === 'boolean' ? 'false' : ''),
    ]);
    return { ...Object.fromEntries(defaults), ...given };
}
/** `inputs` keeps booleans as such, where `github.event.inputs` has only strings. */
function typed(script, inputs) {
    return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [
        name,
        script.inputs[name]?.type === 'boolean' ? value === 'true' : value,
    ]));
}


/***/ }),

/***/ 68122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ describeFixtures),
/* harmony export */   Pt: () => (/* binding */ describeChecks),
/* harmony export */   gb: () => (/* binding */ describeTrigger)
/* harmony export */ });
/* harmony import */ var _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95238);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19567);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48720);




const NOUN_OF_PART = {
    'comment node id': 'a comment',
    'review comment id': 'a review comment',
    'review thread id': 'a review thread',
    'review id': 'a review',
};
function describeFixtures({ items, releases, labels, milestones }) {
    const named = (noun, list) => list
        .filter(({ createdByRun }) => !createdByRun)
        .map(({ name, repository }) => `${noun} "${name}" in ${repository}, unless it exists`);
    return (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([
        ...items.map((item, index) => describeItem(item, index)),
        ...releases.map(({ tag, repository }) => `release ${tag} in ${repository}`),
        ...named('label', labels),
        ...named('milestone', milestones),
    ]);
}
function describeTrigger({ trigger, items }) {
    const { event, action, on, text, label, routed } = trigger;
    const show = (value) => {
        if (typeof value === 'string')
            return value;
        if ('milestone' in value)
            return `‹number of milestone "${value.milestone.name}"›`;
        return `‹${value.part} of ${nameOf(items[value.item], value.item)}›`;
    };
    const inputs = Object.entries(trigger.inputs).map(([name, value]) => `${name}=${show(value)}`);
    return [
        action ? `${event}.${action}` : event,
        on === 'item' && `on ${nameOf(items[0], 0)}`,
        label && `with the label "${label}"`,
        text && `saying "${text}"`,
        inputs.length > 0 && `with ${inputs.join(', ')}`,
        routed && 'through the central router',
    ]
        .filter(Boolean)
        .join(' ');
}
/** Throws `Untestable` if there is nothing to check. */
function describeChecks(acts) {
    const checks = acts.flatMap(({ script, requests }) => {
        if (script.agentic && !script.replays) {
            const types = script.outputs.filter(({ type, settings }) => type in _outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTPUT_TYPES */ .Qy || settings.custom);
            return types.map(({ type }) => `Any ${type.replaceAll('_', '-')} that the engine asks for lands`);
        }
        return requests.flatMap((request) => (0,_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .isStaged */ .Fl)(request)
            ? [`The staged ${request.type.replaceAll('_', '-')} is asked for, and does not land`]
            : (0,_outputs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .outputType */ .gf)(request.type)
                .expect(request)
                .map(({ description }) => description));
    });
    if (checks.length > 0)
        return checks;
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .Untestable */ .o(acts.some(({ requests }) => requests.length > 0)
        ? 'Its settings filter out all that its samples ask for, so a run would prove nothing.'
        : 'It has no samples, so a run would prove nothing. Add "samples:" to a safe output, or run it with --live.');
}
function describeItem(item, index) {
    const features = [
        item.draft && 'as a draft',
        item.closed && 'closed',
        item.stacked && 'on top of another pull request',
        item.labels.length > 0 && `labelled ${(0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(item.labels).join(', ')}`,
        item.assignees.length > 0 && `assigned to ${item.assignees.join(', ')}`,
        ...Object.entries(item.files).map(([path, lines]) => `changing ${path} up to line ${lines}`),
        ...(0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(item.parts).map((part) => `with ${NOUN_OF_PART[part] ?? part}`),
    ];
    return [`${nameOf(item, index)} in ${item.repository}`, ...features].filter(Boolean).join(', ');
}
function nameOf(item, index) {
    return `${item?.kind ?? 'item'} ${String.fromCharCode(65 + index)}`;
}


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ exposureOf),
/* harmony export */   v: () => (/* binding */ mustRunApart)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _suite_demands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90224);
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);




const UNPROVOKED_EVENTS = ['workflow_dispatch', 'workflow_call', 'schedule'];
const TEXT_PATH = /^github\.event\.(\w+\.(title|body|labels\.\*\.name)|label\.name)$/;
function exposureOf(plan, requests, locks, routedBy) {
    const { trigger, scripts, items, branches, checkRuns, releases } = plan;
    const written = [
        items.map(({ title, body, labels }) => [title, body, labels]),
        [trigger.text, trigger.label],
        scripts.map(({ name, title }) => [name, title]),
        requests.map(({ args, settings }) => [args, settings['title-prefix'], settings.labels]),
    ];
    const gates = locks.flatMap((lock) => lock.gates.flatMap((gate) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCondition */ .zB)(gate) ?? []));
    return {
        claims: [
            ...scripts.map(({ file }) => file),
            ...branches.map(({ repository, name }) => `branch ${repository}:${name}`),
            ...releases.map(({ repository, tag }) => `tag ${repository}:${tag}`),
            ...checkRuns.map((name) => `check ${name}`),
        ].map((claim) => claim.toLowerCase()),
        text: stringsIn(written).join('\n').toLowerCase(),
        openEvents: (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(locks.flatMap(openEventsOf)),
        keywords: (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...gates.flatMap(keywordsIn), ...routedBy].map((word) => word.toLowerCase())),
    };
}
/** Whether two tests could be mistaken for each other, or get in each other's way. */
function mustRunApart(one, other) {
    const sharesClaim = one.exposure.claims.some((claim) => other.exposure.claims.includes(claim));
    const roams = one.foreignChanges.length + other.foreignChanges.length > 0;
    return sharesClaim || roams || wouldStart(one, other) || wouldStart(other, one);
}
function wouldStart(actor, listener) {
    const { openEvents, keywords } = listener.exposure;
    const raised = Object.entries(actor.raises).find(([name]) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(name, listener.repository))?.[1] ?? [];
    return (openEvents.some((event) => raised.includes(event)) ||
        keywords.some((keyword) => actor.exposure.text.includes(keyword)));
}
/** The events that the lock is not sure to turn away when none of its keywords is in them. */
function openEventsOf({ events, gates }) {
    const conditions = gates.map(_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCondition */ .zB);
    const noKeyword = (comparison) => keywordsOf(comparison).length > 0 ? false : undefined;
    const isShut = (event, action) => {
        const label = action?.endsWith('labeled') ? {} : null;
        const context = { github: { event_name: event, event: { action, label } } };
        return conditions.some((condition) => (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(condition, context, noKeyword) === false);
    };
    return Object.entries(events)
        .filter(([event]) => !UNPROVOKED_EVENTS.includes(event))
        .filter(([event, { types }]) => !(types.length > 0 ? types : [undefined, 'labeled']).every((action) => isShut(event, action)))
        .map(([event]) => event);
}
/** The words of which one must be in an event's texts or labels for a comparison to hold. */
function keywordsOf(comparison) {
    if ((0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(comparison))
        return [];
    const demands = (0,_suite_demands_js__WEBPACK_IMPORTED_MODULE_0__/* .demandsOf */ .w)(comparison).filter(({ path }) => TEXT_PATH.test(path));
    return demands.map(({ literal }) => literal.trim());
}
function keywordsIn(expression) {
    return [...keywordsOf(expression), ...(0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(expression).flatMap(keywordsIn)];
}
function stringsIn(value) {
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    if ((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return Object.values(value).flatMap(stringsIn);
    return typeof value === 'string' ? [value] : [];
}


/***/ }),

/***/ 19567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Df: () => (/* binding */ actsOf),
  tn: () => (/* binding */ arrangeOutputs),
  Fl: () => (/* binding */ isStaged),
  CB: () => (/* binding */ startsWorker)
});

// EXTERNAL MODULE: ./src/outputs/actions.ts
var actions = __webpack_require__(45597);
// EXTERNAL MODULE: ./src/outputs/index.ts + 10 modules
var outputs = __webpack_require__(95238);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(96848);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 1 modules
var workflow = __webpack_require__(40350);
// EXTERNAL MODULE: ./src/plan/context.ts
var plan_context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/github/repository-name.ts
var repository_name = __webpack_require__(49623);
// EXTERNAL MODULE: ./src/outputs/expect-state.ts
var expect_state = __webpack_require__(42073);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/destinations.ts





const REPOSITORY_SETTINGS = [
    'target-repo',
    'allowed-repos',
    'pull-request-repo',
    'allowed-pull-request-repos',
    'failure-issue-repo',
];
/**
 * The write guard cannot bind a workflow's own writes. So every repository that its settings let it
 * write to joins the plan, and has to be a sandbox.
 */
function arrangeDestinations(draft, script, context) {
    for (const declared of script.outputs) {
        const settings = (0,expressions/* interpolate */.GW)(declared.settings, context);
        const dispatches = declared.type === 'dispatch_repository';
        const named = dispatches
            ? Object.values(settings)
                .filter(values/* isMapping */.pi)
                .flatMap((tool) => [
                tool.repository,
                tool.allowed_repositories,
                tool['allowed-repositories'],
            ])
            : REPOSITORY_SETTINGS.map((key) => settings[key]);
        for (const name of named.flatMap(expect_state/* settingNames */.H$)) {
            if (!name.includes('*')) {
                const repository = name.includes('/') ? name : `${(0,repository_name.at)(draft.sandbox).owner}/${name}`;
                draft.touch(repository, dispatches ? 'dispatch' : 'nothing');
            }
            else if (!script.replays) {
                // Samples name their destinations, and those are checked one by one.
                throw new plan/* Untestable */.o(`An engine could write to any of "${name}". List the sandboxes by name.`);
            }
        }
    }
}

// EXTERNAL MODULE: ./src/plan/placeholders.ts
var placeholders = __webpack_require__(76509);
// EXTERNAL MODULE: ./src/plan/stage.ts
var plan_stage = __webpack_require__(74445);
;// CONCATENATED MODULE: ./src/plan/outputs.ts










/** Follows samples into the workers that they start. */
function actsOf(scripts, first, sandbox) {
    const acts = [];
    const follow = (act, callers) => {
        if (callers.includes(act.script)) {
            throw new plan/* Untestable */.o(`${act.script.name} starts itself, so its runs would never end.`);
        }
        const requests = (0,plan_context/* requestsOf */.uD)(act.script, act.context, sandbox);
        checkWorkers(scripts, act, sandbox);
        acts.push({ ...act, requests });
        for (const request of requests.filter(startsWorker)) {
            const script = scripts.find(({ name }) => name === (0,actions/* workerOf */.IY)(request));
            // gh-aw refuses one that the settings do not list, and the run will show that.
            if (!script)
                continue;
            const context = (0,plan_context/* workerContextOf */.Rl)(script, request, act.context);
            const seesTrigger = act.seesTrigger && request.type === 'call_workflow';
            follow({ script, context, seesTrigger }, [...callers, act.script]);
        }
    };
    follow(first, []);
    return acts;
}
/** A worker may only run as we published it. Any other lock of it might call an engine. */
function checkWorkers(scripts, { script, context }, sandbox) {
    for (const declared of script.outputs.filter(({ type }) => workflow/* WORKER_TYPES */.L.includes(type))) {
        const settings = (0,expressions/* interpolate */.GW)(declared.settings, context);
        const unknown = (0,values/* textsOf */.CB)(settings.workflows).find((worker) => !scripts.some(({ name }) => name === worker));
        if (unknown) {
            throw new plan/* Untestable */.o(`Only a remote import names its worker ${unknown}. Declare that in the workflow itself.`);
        }
        const [elsewhere] = [{}, ...declared.samples].flatMap((sample) => {
            const { repository, args } = (0,plan_context/* requestOf */.fo)(script, declared.type, settings, (0,expressions/* interpolate */.GW)(sample, context), sandbox);
            return (0,values/* textsOf */.CB)([
                repository === sandbox ? undefined : repository,
                settings['target-ref'],
                args.ref,
            ]);
        });
        if (elsewhere) {
            throw new plan/* Untestable */.o(`It dispatches from ${elsewhere}, where the worker need not be the one under test.`);
        }
    }
}
function isStaged({ settings }) {
    return (0,values/* flagOf */.iP)(settings.staged) ?? false;
}
function startsWorker(request) {
    return workflow/* WORKER_TYPES */.L.includes(request.type) && !isStaged(request);
}
/** Lets each request say what it needs. */
function arrangeOutputs(draft, act) {
    arrangeDestinations(draft, act.script, act.context);
    // The choosiest first, so that an item which several share is of a kind that suits them all.
    const choice = (request) => (0,outputs/* outputType */.gf)(request.type).subject?.kinds(request).length ?? 9;
    for (const request of act.requests.toSorted((one, other) => choice(one) - choice(other))) {
        arrange(draft, act, request);
    }
    if (!act.script.replays)
        arrangeForEngine(draft, act);
}
function arrange(draft, { script, seesTrigger }, request) {
    const type = (0,outputs/* outputType */.gf)(request.type);
    const triggering = seesTrigger ? draft.triggering : undefined;
    const stage = new plan_stage/* Stage */.B(draft, request, type, { title: script.title, triggering });
    const { repository, settings } = request;
    draft.touch(repository, type.creates ?? 'nothing');
    const titlePrefix = settings['required-title-prefix'] ?? settings['title-prefix'];
    stage.satisfyFilters(stage.subject(), settings['required-labels'], titlePrefix);
    type.arrange?.(request, stage);
}
/** An engine may ask for any declared type, or not. So each is prepared for as far as it can be. */
function arrangeForEngine(draft, act) {
    for (const { type, settings: declared, samples } of act.script.outputs) {
        const settings = (0,expressions/* interpolate */.GW)(declared, act.context);
        const target = (0,values/* textOf */.b6)(settings.target) ?? 'triggering';
        const isOurs = target === 'triggering' || target === placeholders/* TRIGGERING_ITEM */.T$ || (0,placeholders/* inputBehind */.Fr)(target);
        if (!isOurs)
            draft.arrangement.foreignChanges.push(`target: "${target}"`);
        if (samples.length > 0 || !(type in outputs/* OUTPUT_TYPES */.Qy))
            continue;
        try {
            arrange(draft, act, (0,plan_context/* requestOf */.fo)(act.script, type, settings, {}, draft.sandbox));
        }
        catch (error) {
            if (!(error instanceof plan/* Untestable */.o))
                throw error;
        }
    }
}


/***/ }),

/***/ 76509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ inputBehind),
/* harmony export */   P4: () => (/* binding */ TRIGGERING_COMMENT),
/* harmony export */   T$: () => (/* binding */ TRIGGERING_ITEM),
/* harmony export */   wR: () => (/* binding */ inputPlaceholder)
/* harmony export */ });
/*
 * Planning evaluates a workflow's expressions before there is anything for them to refer to. These
 * stand in for the values to come, so that each shows where it ends up.
 */
const TRIGGERING_ITEM = '‹triggering item›';
const TRIGGERING_COMMENT = '‹triggering comment›';
function inputPlaceholder(name) {
    return `‹input ${name}›`;
}
function inputBehind(value) {
    return typeof value === 'string' ? /^‹input (.+)›$/.exec(value)?.[1] : undefined;
}


/***/ }),

/***/ 74445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Stage),
/* harmony export */   r: () => (/* binding */ kindSuggestedBy)
/* harmony export */ });
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49623);
/* harmony import */ var _outputs_expect_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42073);
/* harmony import */ var _outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25294);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96848);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76509);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48720);






/** What one request may ask of the plan. Fixtures follow from these calls, and from nothing else. */
class Stage {
    workflowTitle;
    #draft;
    #request;
    #type;
    /** A dispatched worker has no triggering item, even if its caller has. */
    #triggering;
    constructor(draft, request, type, workflow) {
        this.#draft = draft;
        this.#request = request;
        this.#type = type;
        this.workflowTitle = workflow.title;
        this.#triggering = workflow.triggering;
    }
    /** The fixture that the request acts on; nothing if the run itself creates that item. */
    subject() {
        const { subject } = this.#type;
        if (!subject)
            return undefined;
        const reference = (0,_outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .referenceOf */ .Bz)(this.#request, subject, this.#triggering !== undefined);
        const kinds = subject.kinds(this.#request);
        return reference === _outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIGGERING */ .jb
            ? this.#triggeringItem(this.#triggering, kinds)
            : this.item(reference, kinds);
    }
    /** The fixture whose number an argument holds. */
    item(value, kinds) {
        if ((0,_outputs_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .temporaryIdOf */ .ue)(value))
            return undefined;
        if (value === _placeholders_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIGGERING_ITEM */ .T$)
            return this.#triggeringItem(this.#draft.triggering, kinds);
        const input = this.#inputOf(value);
        const bound = this.#draft.inputs.get(input);
        const known = typeof bound === 'object' && 'item' in bound
            ? this.#draft.arrangement.items[bound.item]
            : undefined;
        if (known)
            return this.#suitable(known, kinds);
        const kind = kinds.find((one) => one === kindSuggestedBy(input)) ?? kinds[0] ?? 'issue';
        const item = this.#draft.addItem(kind, this.#request.repository);
        this.offer(value, 'number', item);
        return item;
    }
    /** A comment, a thread or a review whose id an argument holds, by default on any fixture that suits. */
    part(value, part, on) {
        if (value === _placeholders_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIGGERING_COMMENT */ .P4)
            return;
        const input = this.#inputOf(value);
        if (this.#draft.inputs.has(input))
            return;
        const { repository } = this.#request;
        const kind = part === 'comment node id' ? undefined : 'pull request';
        const item = on ??
            this.#draft.arrangement.items.find((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(one.repository, repository) && (kind ?? one.kind) === one.kind) ??
            this.#draft.addItem(kind ?? 'issue', repository);
        const index = item.parts.push(part) - 1;
        this.#draft.inputs.set(input, {
            item: this.#draft.arrangement.items.indexOf(item),
            part,
            index,
        });
    }
    /** If `value` comes from an input, that input gets this part of the fixture. */
    offer(value, part, item) {
        const input = (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_2__/* .inputBehind */ .Fr)(value);
        if (!input || !item)
            return;
        this.#draft.inputs.set(input, { item: this.#draft.arrangement.items.indexOf(item), part });
    }
    release(tag) {
        const { repository } = this.#request;
        const { releases } = this.#draft.arrangement;
        const input = (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_2__/* .inputBehind */ .Fr)(tag);
        if (input) {
            if (!this.#draft.inputs.has(input)) {
                this.#draft.inputs.set(input, this.#draft.addRelease(repository));
            }
        }
        else if (!releases.some((release) => tag === undefined || release.tag === tag)) {
            this.#draft.addRelease(repository, (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(tag) ?? this.refuse(`${this.#name} names no tag.`));
        }
    }
    label(name) {
        this.#draft.addNamed('label', {
            repository: this.#request.repository,
            name,
            createdByRun: false,
        });
    }
    mayCreateLabel(name) {
        this.#draft.addNamed('label', {
            repository: this.#request.repository,
            name,
            createdByRun: true,
        });
    }
    putLabels(item, names) {
        names.forEach((name) => this.label(name));
        item?.labels.push(...names);
    }
    /** Makes a fixture one that the `required-*` settings let the request act on. */
    satisfyFilters(item, labels, titlePrefix) {
        if (!item)
            return;
        this.putLabels(item, (0,_outputs_expect_state_js__WEBPACK_IMPORTED_MODULE_0__/* .settingNames */ .H$)(labels));
        const prefix = (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(titlePrefix) ?? '';
        if (!item.title.startsWith(prefix))
            item.title = `${prefix}${item.title}`;
    }
    milestone(name, { createdByRun = false } = {}) {
        this.#draft.addNamed('milestone', { repository: this.#request.repository, name, createdByRun });
    }
    milestoneNumber(value, name = this.#draft.tag) {
        this.milestone(name);
        this.#draft.inputs.set(this.#inputOf(value), {
            milestone: { repository: this.#request.repository, name },
        });
    }
    mayCreateBranch(name, { exact }) {
        const { repository } = this.#request;
        this.#draft.touch(repository, 'branch');
        this.#draft.arrangement.branches.push({ repository, name, exact });
    }
    mayCreateCheckRun(name) {
        this.#draft.touch(this.#draft.sandbox, 'check');
        this.#draft.arrangement.checkRuns.push(name);
    }
    mayUploadAnalysis() {
        this.#draft.touch(this.#draft.sandbox, 'check');
        this.#draft.arrangement.uploadsAnalyses = true;
        this.require({ kind: 'code-scanning', repository: this.#draft.sandbox });
    }
    changesForeignItems(setting) {
        this.#draft.arrangement.foreignChanges.push(setting);
    }
    require(prerequisite) {
        this.#draft.require(prerequisite);
    }
    refuse(reason) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .Untestable */ .o(reason);
    }
    get #name() {
        return this.#request.type.replaceAll('_', '-');
    }
    #triggeringItem(item, kinds) {
        if (item)
            return this.#suitable(item, kinds);
        return this.refuse(`${this.#name} acts on the triggering ${kinds.join(' or ')}, and this trigger has none. Give it an event, or take the number from an input.`);
    }
    #suitable(item, kinds) {
        const { repository } = this.#request;
        if (kinds.includes(item.kind) && (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(item.repository, repository))
            return item;
        return this.refuse(`${this.#name} needs the number of some ${kinds.join(' or ')} in ${repository}, but gets that of the ${item.kind} in ${item.repository}.`);
    }
    #inputOf(value) {
        return ((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_2__/* .inputBehind */ .Fr)(value) ??
            this.refuse(`${this.#name} acts on "${(0,_suite_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(value) ?? ''}", which is nothing that the test made. Take it from the event, an input or a temporary id.`));
    }
}
function kindSuggestedBy(input) {
    if (/pull|(^|[-_])pr([-_]|$)/i.test(input))
        return 'pull request';
    if (/discussion/i.test(input))
        return 'discussion';
    return /issue/i.test(input) ? 'issue' : undefined;
}


/***/ }),

/***/ 67075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ TAG),
/* harmony export */   c: () => (/* binding */ tagOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const TAG = /\be2e[\da-f]{12}\b/;
/** Plain letters and digits, which pass through gh-aw's sanitiser and into a branch's name unchanged. */
function tagOf(session, test) {
    return `e2e${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${session} ${test}`).digest('hex').slice(0, 12)}`;
}


/***/ }),

/***/ 35163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ plannedEvent),
/* harmony export */   Go: () => (/* binding */ checkHeardOnce),
/* harmony export */   K9: () => (/* binding */ firesOnCreation),
/* harmony export */   j7: () => (/* binding */ arrangeTrigger)
/* harmony export */ });
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25770);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76509);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48720);



const ITEM = '(?:issue|pull_request|discussion)';
/** Adds the event's subject to the draft, dressed in whatever the workflow's `if:` looks for. */
function arrangeTrigger(draft, candidate, demands) {
    const { event, action, kind, routed, command, opening } = candidate;
    const trigger = { event, action, command, routed, inputs: {} };
    const about = (path) => demands.filter((demand) => new RegExp(`^github\\.event\\.${path}$`, 'i').test(demand.path));
    if (event === 'repository_dispatch')
        draft.touch(draft.sandbox, 'dispatch');
    if (event === 'release') {
        draft.addRelease(draft.sandbox, compose(draft.tag, about('release\\.tag_name'), '-'));
        return { ...trigger, on: 'release' };
    }
    if (!kind)
        return trigger;
    const item = (draft.triggering = draft.addItem(kind, draft.sandbox));
    const commanded = opening ? [{ path: '', test: 'startswith', literal: opening }] : [];
    if (/comment|review/.test(event)) {
        const base = `Written by gh-aw-e2e for one test (${draft.tag}).`;
        trigger.text = compose(base, [...commanded, ...about('(?:comment|review)\\.body')], ' ');
        commanded.length = 0;
    }
    item.title = compose(item.title, about(`${ITEM}\\.title`), ' ');
    item.body = compose(item.body, [...commanded, ...about(`${ITEM}\\.body`)], ' \n\n');
    item.labels = about(`${ITEM}\\.labels\\.\\*\\.name`).map(({ literal }) => literal);
    item.category = about('discussion\\.category\\.(?:name|slug)')[0]?.literal;
    if (item.category) {
        draft.require({ kind: 'discussions', repository: draft.sandbox, category: item.category });
    }
    item.draft =
        action === 'ready_for_review' ||
            (candidate.filter?.draft ??
                about('pull_request\\.draft').some(({ literal }) => literal === 'true'));
    const path = candidate.filter?.paths.find((glob) => !glob.startsWith('!'));
    if (path)
        item.files[pathMatching(path, draft.tag)] = 1;
    if (action === 'labeled' || action === 'unlabeled') {
        const label = candidate.label ?? about('label\\.name')[0]?.literal ?? item.labels[0] ?? 'gh-aw-e2e';
        item.labels = [
            ...item.labels.filter((name) => name !== label),
            ...(action === 'unlabeled' ? [label] : []),
        ];
        trigger.label = label;
        trigger.consumesLabel = candidate.consumesLabel;
    }
    for (const name of [...item.labels, ...(trigger.label ? [trigger.label] : [])]) {
        draft.addNamed('label', { repository: draft.sandbox, name, createdByRun: false });
    }
    return { ...trigger, on: 'item' };
}
/** Whether it is the making of the item that fires the event. */
function firesOnCreation({ event, action }) {
    return action === 'opened' || (event === 'discussion' && action === 'created');
}
/** The event as its payload will show it. */
function plannedEvent(draft, trigger) {
    const item = draft.triggering;
    const { text, action, on } = trigger;
    return {
        item: item && {
            ...item,
            number: _placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIGGERING_ITEM */ .T$,
            labels: labelsAtEvent(item, trigger),
            draft: item.draft && action !== 'ready_for_review',
        },
        post: text === undefined
            ? undefined
            : { id: _placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIGGERING_COMMENT */ .P4, nodeId: _placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIGGERING_COMMENT */ .P4, body: text },
        releaseTag: on === 'release' ? draft.arrangement.releases[0]?.tag : undefined,
    };
}
function labelsAtEvent({ kind, labels }, trigger) {
    // Only an issue can be opened with its labels on.
    if (firesOnCreation(trigger))
        return kind === 'issue' ? labels : [];
    const others = labels.filter((label) => label !== trigger.label);
    return trigger.action === 'labeled' && trigger.label ? [...others, trigger.label] : others;
}
function compose(base, demands, separator) {
    const literals = (test) => demands.filter((demand) => demand.test === test).map(({ literal }) => literal);
    const [start, end] = [literals('startswith').slice(0, 1), literals('endswith').slice(0, 1)];
    const parts = [...start, ...literals('contains'), base, ...end];
    // An exact text leaves no room for ours, so it is only used where nothing else is asked for.
    return (parts.length === 1 ? literals('equals')[0] : undefined) ?? parts.join(separator);
}
function pathMatching(glob, tag) {
    return glob
        .replace(/\*\*\/?(?=.)/g, (stars) => (stars.endsWith('/') ? '' : tag))
        .replace(/\*+/g, tag)
        .replace(/\[(.)[^\]]*\]/g, '$1')
        .replace(/[?+]/g, '');
}
/** Refuses a way of firing that the workflow would not hear, or would hear more than once. */
function checkHeardOnce(draft, trigger, { filter }, baseBranch) {
    const item = draft.triggering;
    if (!item || !filter)
        return;
    const { types, branches } = filter;
    if (baseBranch &&
        !item.stacked &&
        branches.length > 0 &&
        !branches.some((glob) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(baseBranch, glob))) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_2__/* .Untestable */ .o(`It listens to pull requests into ${branches.join(', ')}, and fixtures go into ${baseBranch}.`);
    }
    const furnishing = {
        labeled: item.labels.length > 0,
        assigned: item.assignees.length > 0,
        closed: item.closed,
    };
    const hearsAll = types.length === 0 && item.kind !== 'pull request';
    const echo = Object.entries(furnishing).find(([action, happens]) => happens && (hearsAll || types.includes(action)));
    if (echo && firesOnCreation(trigger)) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_2__/* .Untestable */ .o(`Its fixture would start it twice, when opened and when ${echo[0]}. Narrow its "types".`);
    }
}


/***/ }),

/***/ 76198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ usesVariables),
/* harmony export */   j: () => (/* binding */ variablesFor)
/* harmony export */ });
/* harmony import */ var _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8267);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48720);



function usesVariables(outputs) {
    return variablesIn(outputs, _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr).length > 0;
}
/**
 * The `vars` that a test's outputs see. `known` is absent if they were not read; a placeholder then
 * keeps the plan readable.
 */
function variablesFor(outputs, known) {
    const names = variablesIn(outputs, _suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr);
    if (!known)
        return Object.fromEntries(names.map((name) => [name, `‹vars.${name}›`]));
    const withoutFallback = variablesIn(outputs.filter(({ samples }) => samples.length > 0).map(({ samples }) => samples), (expression) => [(0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(expression) ?? '']);
    const missing = withoutFallback.find((name) => !(name in known));
    if (missing) {
        throw new _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .Untestable */ .o(`A sample needs the variable ${missing}. Set it: gh variable set ${missing}`);
    }
    return Object.fromEntries(names.map((name) => [name, known[name] ?? '']));
}
function variablesIn(value, read) {
    if (Array.isArray(value))
        return (0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(value.flatMap((item) => variablesIn(item, read)));
    if ((0,_suite_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return variablesIn(Object.values(value), read);
    if (typeof value !== 'string')
        return [];
    return (0,_suite_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionsIn */ .l$)(value)
        .flatMap(read)
        .flatMap((path) => /^vars\.(\w+)$/i.exec(path)?.[1]?.toUpperCase() ?? []);
}


/***/ }),

/***/ 13410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q5: () => (/* binding */ isPlan),
  nA: () => (/* binding */ readLocks),
  NA: () => (/* binding */ triage)
});

// EXTERNAL MODULE: ./src/suite/config.ts
var suite_config = __webpack_require__(61048);
// EXTERNAL MODULE: ./src/suite/demands.ts
var suite_demands = __webpack_require__(90224);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/suite.ts
var suite_suite = __webpack_require__(60972);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/access.ts



function checkForeignChanges(draft, { config }, { selfHosted }) {
    const [setting] = draft.arrangement.foreignChanges;
    if (!setting || !selfHosted)
        return;
    if (config['allow-foreign-changes'].some((glob) => (0,suite_select/* matchesGlob */.kt)(draft.test, glob)))
        return;
    throw new plan_plan/* Untestable */.o(`With ${setting} it can change items that it did not make. Use a separate sandbox, or list it under allow-foreign-changes in ${suite_config/* CONFIG_FILE */.g2}.`);
}
function requireSecrets(draft, suite, scripts, locks) {
    const secrets = [
        ...scripts.flatMap(({ name }) => suite.workflows.get(name)?.secrets ?? []),
        ...locks.flatMap(({ validatedSecrets }) => validatedSecrets),
    ];
    for (const anyOf of secrets)
        draft.require({ kind: 'secret', anyOf });
}
function requireRole(draft, trigger, skipRoles, lock) {
    const anyOf = trigger.event === 'workflow_dispatch' ? [] : (lock?.roles ?? []);
    if (anyOf.length + skipRoles.length > 0) {
        draft.require({ kind: 'role', anyOf, noneOf: skipRoles });
    }
}

// EXTERNAL MODULE: ./src/plan/candidates.ts
var candidates = __webpack_require__(82929);
// EXTERNAL MODULE: ./src/plan/context.ts
var context = __webpack_require__(67588);
// EXTERNAL MODULE: ./src/plan/describe.ts
var describe = __webpack_require__(68122);
// EXTERNAL MODULE: ./src/plan/draft.ts
var plan_draft = __webpack_require__(88696);
// EXTERNAL MODULE: ./src/plan/exposure.ts
var exposure = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/plan/placeholders.ts
var placeholders = __webpack_require__(76509);
// EXTERNAL MODULE: ./src/plan/stage.ts
var stage = __webpack_require__(74445);
;// CONCATENATED MODULE: ./src/plan/inputs.ts


const REFERRING_ARGUMENT = /(_number|_id)$|^(tag|parent|duplicate_of|milestone)$/;
function placeholdersFor(script) {
    return Object.fromEntries(Object.keys(script.inputs).map((name) => [name, (0,placeholders/* inputPlaceholder */.wR)(name)]));
}
/**
 * Gives each input its value, except that one which refers to a fixture keeps its placeholder.
 * `uses` are the requests as they come out with every input a placeholder.
 */
function provisionalInputs(script, uses, demands, draft) {
    const referring = new Set(uses.flatMap(referringValues).map(placeholders/* inputBehind */.Fr));
    const repositories = new Set(uses.flatMap(({ args, settings }) => [args.repo, settings['target-repo']]).map(placeholders/* inputBehind */.Fr));
    const everything = JSON.stringify(uses);
    const valueOf = (name, input) => {
        if (referring.has(name) || namesAnItem(name, input))
            return (0,placeholders/* inputPlaceholder */.wR)(name);
        const demanded = demands.find(({ path }) => [`inputs.${name}`, `github.event.inputs.${name}`].includes(path));
        if (demanded)
            return demanded.literal;
        if (input.default)
            return input.default;
        if (repositories.has(name))
            return draft.sandbox;
        return input.required || everything.includes((0,placeholders/* inputPlaceholder */.wR)(name))
            ? madeUp(input, draft.tag)
            : undefined;
    };
    return Object.fromEntries(Object.entries(script.inputs).flatMap(([name, input]) => {
        const value = valueOf(name, input);
        return value === undefined ? [] : [[name, value]];
    }));
}
/** Replaces the remaining placeholders, now that the outputs have asked for their fixtures. */
function finalInputs(script, provisional, draft) {
    const settle = (name) => {
        const bound = draft.inputs.get(name);
        if (bound)
            return bound;
        // No sample uses it, but the prompt or a step does. Any other number would be a stranger's item.
        const kind = /number/i.test(name) ? ((0,stage/* kindSuggestedBy */.r)(name) ?? 'issue') : undefined;
        if (!kind)
            return madeUp(script.inputs[name], draft.tag);
        const { items } = draft.arrangement;
        const item = items.find((one) => one.kind === kind) ?? draft.addItem(kind, draft.sandbox);
        return { item: items.indexOf(item), part: 'number' };
    };
    return Object.fromEntries(Object.entries(provisional).map(([name, value]) => [
        name,
        (0,placeholders/* inputBehind */.Fr)(value) ? settle(name) : value,
    ]));
}
function referringValues({ type, settings, args }) {
    const inArguments = Object.entries(args).filter(([key]) => REFERRING_ARGUMENT.test(key) && key !== 'temporary_id');
    const branches = type === 'push_to_pull_request_branch' ? [settings.branch, args.branch] : [];
    return [...inArguments.map(([, value]) => value), settings.target, ...branches];
}
function namesAnItem(name, { required }) {
    return (required && /number/i.test(name) && ((0,stage/* kindSuggestedBy */.r)(name) !== undefined || /item/i.test(name)));
}
function madeUp(input, tag) {
    if (input?.type === 'boolean')
        return 'false';
    return input?.options[0] ?? (input?.type === 'number' ? '1' : tag);
}

// EXTERNAL MODULE: ./src/plan/outputs.ts + 1 modules
var outputs = __webpack_require__(19567);
// EXTERNAL MODULE: ./src/outputs/index.ts + 10 modules
var src_outputs = __webpack_require__(95238);
// EXTERNAL MODULE: ./src/suite/lock.ts
var suite_lock = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(96848);
// EXTERNAL MODULE: ./src/suite/workflow.ts + 1 modules
var suite_workflow = __webpack_require__(40350);
;// CONCATENATED MODULE: ./src/plan/scripts.ts





function scriptOf(suite, name, useSamples, lock) {
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        const file = suite.plainWorkflows.get(name);
        if (!file) {
            throw new plan_plan/* Untestable */.o(`Its worker ${name} is not in .github/workflows. Add it there.`);
        }
        return { name, file, title: name, agentic: false, replays: false, inputs: {}, outputs: [] };
    }
    const replays = lock ? lock.samples !== undefined : useSamples || workflow.alwaysReplays;
    if (useSamples && !replays) {
        throw new plan_plan/* Untestable */.o(`${(0,suite_lock/* lockFileOf */.LN)(name)} would call the engine. Compile it with samples, or allow that with --live (use-samples: false).`);
    }
    return {
        name,
        file: (0,suite_lock/* lockFileOf */.LN)(name),
        title: lock?.title ?? name,
        agentic: true,
        replays,
        inputs: workflow.triggers.inputs,
        outputs: [...workflow.outputs, ...(lock ? filledInBy(lock, workflow) : [])],
    };
}
/** Says which declared samples the compiler left out of a lock that replays samples. */
function droppedSamples(workflow, { samples: compiled }) {
    if (!compiled)
        return undefined;
    const dropped = workflow.outputs.flatMap(({ type, samples }) => {
        // Later versions give each worker a tool of its own.
        const workers = suite_workflow/* WORKER_TYPES */.L.includes(type)
            ? samples.map((sample) => (0,values/* textOf */.b6)(sample.workflow_name))
            : [];
        const tools = [type, ...workers.map((worker) => worker?.replace(/[-.]/g, '_'))];
        const missing = samples.length - compiled.filter(({ tool }) => tools.includes(tool)).length;
        return missing > 0 ? [`${missing} of ${samples.length} ${type.replaceAll('_', '-')}`] : [];
    });
    if (dropped.length === 0)
        return undefined;
    return `The compiler dropped declared samples (${dropped.join(', ')}): ${(0,suite_lock/* lockFileOf */.LN)(workflow.name)} does not replay them.`;
}
/** What the source cannot show: a remote import's outputs, and for an engine those that gh-aw adds. */
function filledInBy(lock, workflow) {
    if (lock.samples && workflow.unresolvedImports.length === 0)
        return [];
    return Object.entries(lock.settings)
        .filter(([type]) => !workflow.outputs.some((declared) => declared.type === type))
        .map(([type, settings]) => ({
        type,
        settings,
        samples: (lock.samples ?? []).filter(({ tool }) => tool === type).map(({ args }) => args),
    }))
        .filter(({ type, samples }) => type in src_outputs/* OUTPUT_TYPES */.Qy || samples.length > 0);
}

// EXTERNAL MODULE: ./src/plan/tag.ts
var plan_tag = __webpack_require__(67075);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var plan_trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/plan/variables.ts
var plan_variables = __webpack_require__(76198);
;// CONCATENATED MODULE: ./src/plan/derive.ts

















/** Pure. Throws `Untestable` with the reason to skip the test. */
function derivePlan(suite, name, circumstances) {
    const workflow = suite.workflows.get(name);
    if (!workflow) {
        throw new plan_plan/* Untestable */.o('Its frontmatter has no "on:", so nothing can start it. Add one.');
    }
    const { useSamples, locks, compile } = circumstances;
    const [, ...workers] = (0,suite_suite/* withWorkers */.O8)(suite, name);
    const scripts = [
        scriptOf(suite, name, useSamples, locks?.get(name)),
        ...workers.map((worker) => scriptOf(suite, worker, useSamples, locks?.get(worker))),
    ];
    if (!compile &&
        scripts.flatMap((one) => (0,suite_suite/* sourcesOf */.u0)(suite, one.name)).some((file) => suite.renamed.has(file))) {
        throw new plan_plan/* Untestable */.o(`Its committed lock names a repository that ${suite_config/* CONFIG_FILE */.g2} renames. Run it without --no-compile.`);
    }
    if (workflow.triggers.needsApproval) {
        throw new plan_plan/* Untestable */.o('It waits for a person\'s approval. Remove "manual-approval" to test it.');
    }
    const reasons = [];
    for (const candidate of (0,candidates/* usableCandidates */.H)(workflow, circumstances)) {
        try {
            return planWith(candidate, { suite, workflow, scripts, circumstances });
        }
        catch (error) {
            if (!(error instanceof plan_plan/* Untestable */.o))
                throw error;
            reasons.push(error);
        }
    }
    throw new plan_plan/* Untestable */.o(reasons[0]?.message);
}
function planWith(candidate, { suite, workflow, scripts, circumstances }) {
    const { repository, actor = '‹you›', session, baseBranch } = circumstances;
    const [script] = scripts;
    const { name } = script;
    const tag = (0,plan_tag/* tagOf */.c)(session, name);
    const draft = new plan_draft/* Draft */.K(name, tag, repository);
    const conditions = workflow.conditions.map(expressions/* parseCondition */.zB);
    const demands = conditions.flatMap((condition) => (0,suite_demands/* demandsOf */.w)(condition));
    const trigger = (0,plan_trigger/* arrangeTrigger */.j7)(draft, candidate, demands);
    const declared = scripts.flatMap(({ outputs }) => outputs);
    const variables = (0,plan_variables/* variablesFor */.j)(declared, circumstances.variables);
    const known = { repository, actor, variables, trigger };
    const contextWith = (inputs) => (0,context/* contextOf */.Vm)(script, { ...known, inputs, ...(0,plan_trigger/* plannedEvent */.$m)(draft, trigger) });
    const actsWith = (inputs) => (0,outputs/* actsOf */.Df)(scripts, { script, context: contextWith(inputs), seesTrigger: true }, repository);
    // A first pass, with every input a placeholder, shows where each ends up.
    const uses = actsWith(placeholdersFor(script)).flatMap((act) => act.requests);
    const isDispatch = trigger.event === 'workflow_dispatch';
    const inputs = isDispatch ? provisionalInputs(script, uses, demands, draft) : {};
    const acts = actsWith(inputs);
    const checks = (0,describe/* describeChecks */.Pt)(acts);
    for (const act of acts)
        (0,outputs/* arrangeOutputs */.tn)(draft, act);
    trigger.inputs = finalInputs(script, inputs, draft);
    if (conditions.some((condition) => (0,expressions/* decide */.LD)(condition, contextWith(inputs)) === false)) {
        throw new plan_plan/* Untestable */.o(`No ${trigger.event} event that we can raise meets its "if:" (${workflow.conditions.join(', ').trim()}).`);
    }
    (0,plan_trigger/* checkHeardOnce */.Go)(draft, trigger, candidate, baseBranch);
    checkForeignChanges(draft, suite, circumstances);
    const locks = scripts.flatMap((one) => circumstances.locks?.get(one.name) ?? []);
    requireSecrets(draft, suite, scripts, locks);
    requireRole(draft, trigger, workflow.triggers.skipRoles, circumstances.locks?.get(name));
    const plan = { ...draft.arrangement, name, repository, tag, trigger, scripts, variables, checks };
    const requests = acts.flatMap((act) => act.requests);
    const routedBy = trigger.routed ? [candidate.opening ?? candidate.label ?? ''] : [];
    return { ...plan, exposure: (0,exposure/* exposureOf */.X)(plan, requests, locks, routedBy) };
}

// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
;// CONCATENATED MODULE: ./src/runner/triage.ts






/** A test either has a plan, or ends before it starts. */
function triage(suite, name, circumstances, compiled) {
    const error = compiled ? compileError(suite, name, compiled) : undefined;
    if (error)
        return { status: 'failed', cause: 'compile', message: error };
    const problem = (0,suite_suite/* withWorkers */.O8)(suite, name)
        .map((one) => suite.workflows.get(one)?.problem)
        .find(Boolean);
    if (problem) {
        return compiled
            ? { status: 'failed', cause: 'compile', message: problem }
            : { status: 'skipped', message: problem };
    }
    try {
        return derivePlan(suite, name, {
            ...circumstances,
            locks: compiled?.locks ?? circumstances.locks,
        });
    }
    catch (thrown) {
        if (thrown instanceof plan_plan/* Untestable */.o)
            return { status: 'skipped', message: thrown.message };
        throw thrown;
    }
}
function isPlan(outcome) {
    return 'trigger' in outcome;
}
/** Reads the locks of these workflows from a folder, where they were committed or compiled to. */
function readLocks(directory, names) {
    const read = (0,suite_suite/* filesIn */.nG)(directory);
    const compiled = { locks: new Map(), errors: new Map() };
    for (const name of names) {
        const file = (0,suite_lock/* lockFileOf */.LN)(name);
        const text = read(file);
        try {
            if (text === undefined) {
                compiled.errors.set(name, `${file} does not exist. Compile the workflow, or drop --no-compile.`);
            }
            else
                compiled.locks.set(name, (0,suite_lock/* parseLock */.PG)(text, file));
        }
        catch (error) {
            if (!(error instanceof yaml/* SourceError */.c8))
                throw error;
            compiled.errors.set(name, error.message);
        }
    }
    return compiled;
}
function compileError(suite, test, { locks, errors }) {
    for (const name of (0,suite_suite/* withWorkers */.O8)(suite, test)) {
        const [workflow, lock] = [suite.workflows.get(name), locks.get(name)];
        const error = errors.get(name) ?? (workflow && lock && droppedSamples(workflow, lock));
        if (error)
            return name === test ? error : `Its worker ${name} does not compile. ${error}`;
    }
    return undefined;
}


/***/ }),

/***/ 17240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ takeBaseline),
/* harmony export */   c: () => (/* binding */ headBefore)
/* harmony export */ });
/* harmony import */ var _github_check_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2842);
/* harmony import */ var _github_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55772);
/* harmony import */ var _github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49623);



async function takeBaseline(github, plan, branch) {
    const branches = await Promise.all(plan.branches.map(async (one) => ({
        ...one,
        heads: await (0,_github_files_js__WEBPACK_IMPORTED_MODULE_0__/* .branchesStartingWith */ .LL)(github, one.repository, one.name),
    })));
    const checkRuns = await Promise.all(plan.checkRuns.map((name) => (0,_github_check_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .listCheckRuns */ .l)(github, plan.repository, branch, name)));
    return { branches, checkRuns: new Set(checkRuns.flat().map(({ id }) => id)) };
}
function headBefore({ branches }, repository, name) {
    return branches
        .find((one) => (0,_github_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(one.repository, repository) && one.name === name)
        ?.heads.get(name);
}


/***/ }),

/***/ 90224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ demandsOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12049);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8267);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);



const TEXT_TESTS = ['contains', 'startswith', 'endswith'];
/** What would help to make a condition true. What it wants to be absent is left out. */
function demandsOf(expression, wanted = true) {
    if (!expression)
        return [];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Unary */ ._c)
        return demandsOf(expression.expr, !wanted);
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU || expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(expression).flatMap((operand) => demandsOf(operand, wanted));
    }
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Binary */ .yI) {
        if (expression.operator.lexeme !== (wanted ? '==' : '!='))
            return [];
        const { left, right } = expression;
        return [...demand(left, 'equals', right), ...demand(right, 'equals', left)];
    }
    if (!wanted)
        return [];
    if (expression instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6)
        return demandsOfCall(expression);
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(expression);
    return path ? [{ path, test: 'equals', literal: 'true' }] : [];
}
function demandsOfCall({ functionName, args: [first, second] }) {
    const test = TEXT_TESTS.find((name) => name === functionName.lexeme.toLowerCase());
    if (!test || !first || !second)
        return [];
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(second);
    if (path && first instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6 && first.args[0]) {
        // contains(fromJSON('["a", "b"]'), path)
        const choices = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(first.args[0])));
        return choices.map((literal) => ({ path, test: 'equals', literal }));
    }
    return demand(first, test, second);
}
function demand(subject, test, value) {
    const path = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(subject);
    const literal = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(value);
    return path && literal ? [{ path, test, literal }] : [];
}


/***/ }),

/***/ 1298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ resolveImports),
/* harmony export */   o: () => (/* binding */ WORKFLOWS_FOLDER)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96848);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70085);



const WORKFLOWS_FOLDER = '.github/workflows';
const DIRECTIVE = /^(?:\{\{#(?:runtime-)?import\??:?|@(?:import|include)\??)\s+([^\s}]+)/gm;
const IMPORT_INPUT = /\$\{\{\s*github\.aw\.(?:import-)?inputs\.([\w-]+)\s*\}\}/g;
function resolveImports(file, text, read) {
    const imports = { files: [], unresolved: [] };
    const seen = new Set([file]);
    const queue = referencesIn(file, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMarkdown */ .Dd)(text, file));
    for (const { spec, inputs, from } of queue) {
        const path = candidatesFor(spec, from).find((candidate) => read(candidate) !== undefined);
        if (path === undefined)
            imports.unresolved.push(spec);
        if (path === undefined || seen.has(path))
            continue;
        seen.add(path);
        const filled = (read(path) ?? '').replace(IMPORT_INPUT, (placeholder, name) => name in inputs ? ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(inputs[name]) ?? JSON.stringify(inputs[name])) : placeholder);
        const document = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMarkdown */ .Dd)(filled, path);
        imports.files.push({ path, frontmatter: document.frontmatter });
        queue.push(...referencesIn(path, document));
    }
    return imports;
}
function referencesIn(from, document) {
    const { imports } = document.frontmatter;
    const listed = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(imports) ? imports.aw : imports);
    const inBody = [...document.body.matchAll(DIRECTIVE)].map(([, spec]) => spec);
    return [...listed, ...inBody].map((entry) => {
        const { path, uses, inputs, with: given } = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(entry) ? entry : { path: entry };
        return { spec: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(path ?? uses) ?? '', inputs: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(inputs ?? given), from };
    });
}
function candidatesFor(spec, from) {
    const path = spec.replace(/#.*/, '');
    return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), WORKFLOWS_FOLDER, '.']
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path))
        .filter((candidate) => !candidate.startsWith('..'));
}


/***/ }),

/***/ 31821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ lockFileOf),
/* harmony export */   PG: () => (/* binding */ parseLock),
/* harmony export */   lF: () => (/* binding */ ROUTER_FILE),
/* harmony export */   q6: () => (/* binding */ routedWorkflows)
/* harmony export */ });
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1298);
/* harmony import */ var _safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57248);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8593);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96848);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70085);





const ROUTER_FILE = `${_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o}/agentic_commands.yml`;
function lockFileOf(name) {
    return `${_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o}/${name}.lock.yml`;
}
function parseLock(text, file) {
    const workflow = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMapping */ .KV)(text, file);
    const jobs = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(workflow.jobs);
    if (!jobs.agent) {
        throw new _yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`${file} has no agent job, so it is no lock. Compile the workflow again.`);
    }
    const steps = Object.values(jobs).flatMap((job) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job).steps).map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS));
    const variable = (name) => steps.map((step) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(step.env)[name])).find((value) => value !== undefined);
    const samples = variable('GH_AW_SAMPLES');
    return {
        title: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(workflow.name),
        compilerVersion: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(header(text, 'metadata').compiler_version),
        events: (0,_triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .readTriggers */ .k)(workflow.on, file).events,
        gates: [jobs.pre_activation, jobs.activation].flatMap((job) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(job).if) ?? []),
        samples: samples === undefined ? undefined : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(samples)).map(readSample),
        settings: readSettings(variable('GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG')),
        validatedSecrets: steps
            .filter((step) => step.id === 'validate-secret')
            .map((step) => [...JSON.stringify(step.env ?? {}).matchAll(/secrets\.(\w+)/g)])
            .map((matches) => matches.map(([, name = '']) => name))
            .filter((names) => names.length > 0),
        roles: variable('GH_AW_REQUIRED_ROLES')?.split(',').filter(Boolean) ?? [],
    };
}
/** The workflows that the central router can dispatch. */
function routedWorkflows(router) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(header(router, 'commands').workflows).flatMap((name) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(name) ?? []);
}
function header(text, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(new RegExp(`^# gh-aw-${name}: (.*)$`, 'm').exec(text)?.[1]));
}
function readSample(entry) {
    const { tool, arguments: args, sidecars } = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(entry);
    return {
        tool: (0,_safe_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .toolName */ .U)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(tool) ?? ''),
        args: { ...(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(args), ...(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(sidecars) },
    };
}
function readSettings(json) {
    const hyphenated = (settings) => Object.fromEntries(Object.entries((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)(settings)).map(([key, value]) => [key.replaceAll('_', '-'), value]));
    return Object.fromEntries(Object.entries((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mappingOf */ .GS)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(json))).map(([tool, value]) => [tool, hyphenated(value)]));
}


/***/ }),

/***/ 57248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ toolName),
/* harmony export */   _: () => (/* binding */ readSafeOutputs)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96848);

const ALIASES = {
    create_agent_task: 'create_agent_session',
    dismiss_review: 'dismiss_pull_request_review',
    report_missing_tool: 'missing_tool',
    report_missing_data: 'missing_data',
};
const INHERITED = ['staged', 'footer', 'github-token', 'github-app', 'failure-issue-repo'];
/** Under these keys, each entry is a tool of the user's own. */
const CUSTOM_GROUPS = ['jobs', 'scripts', 'actions'];
function toolName(key) {
    const name = key.replaceAll('-', '_');
    return ALIASES[name] ?? name;
}
/** Settings of the whole section come out as entries too, with no samples and so no effect. */
function readSafeOutputs(section) {
    const inherited = Object.fromEntries(Object.entries(section).filter(([key]) => INHERITED.includes(key)));
    const entries = Object.entries(section).flatMap(([key, value]) => {
        if (!CUSTOM_GROUPS.includes(key))
            return [[key, value]];
        return Object.keys((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingOf */ .GS)(value)).map((name) => [name, { custom: key }]);
    });
    return entries
        .filter(([, value]) => value !== false)
        .map(([key, value]) => {
        // `dispatch-workflow: [a, b]` is short for its `workflows`.
        const { samples, ...own } = Array.isArray(value) ? { workflows: value } : (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingOf */ .GS)(value);
        const settings = { ...inherited, ...own };
        if (inherited.staged === true)
            settings.staged = true;
        return { type: toolName(key), settings, samples: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(samples).filter(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi) };
    });
}


/***/ }),

/***/ 25770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ selectTests),
/* harmony export */   iD: () => (/* binding */ isNamedAsTest),
/* harmony export */   kt: () => (/* binding */ matchesGlob)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87700);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1298);



/** The engine keeps production agents such as `test-improver` from being taken for tests. */
const TEST_NAME = /^test-(copilot|claude|codex|gemini)-./;
function isNamedAsTest(name) {
    return TEST_NAME.test(name);
}
/** The names of the tests to run. One may lack `on:`, so that a slip there is not passed over. */
function selectTests(suite, filters) {
    const helpers = new Set([...suite.workflows.values()].flatMap(({ name, workers }) => workers.filter((w) => w !== name)));
    const candidates = [...suite.workflows.keys(), ...suite.fragments.filter(isNamedAsTest)].sort();
    const tests = candidates.filter((name) => !helpers.has(name));
    const excluded = filters.filter((filter) => filter.startsWith('!')).map((f) => f.slice(1));
    const included = filters.filter((filter) => !filter.startsWith('!')).map(asPattern);
    const matchesOf = (pattern) => {
        if (candidates.includes(pattern))
            return [pattern];
        const matches = tests.filter((name) => matchesGlob(name, pattern));
        if (matches.length > 0)
            return matches;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The filter "${pattern}" matches no workflow in ${_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o}. A dry run with the filter "*" lists them.`);
    };
    const wanted = included.length > 0 ? included.flatMap(matchesOf) : tests.filter(isNamedAsTest);
    const selected = candidates.filter((name) => wanted.includes(name) && !excluded.some((glob) => matchesGlob(name, asPattern(glob))));
    if (selected.length > 0)
        return selected;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(wanted.length > 0
        ? `The filters "${filters.join(' ')}" exclude every test.`
        : `${_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o} has no test-<engine>-<feature>.md. Add one, or name other workflows in a filter.`);
}
function matchesGlob(name, glob) {
    return glob !== '' && picomatch__WEBPACK_IMPORTED_MODULE_2___default().isMatch(name, glob, { dot: true });
}
/** Shell completion gives file names. */
function asPattern(filter) {
    return filter.replace(/^(.*\/)?\.github\/workflows\//, '').replace(/\.md$/, '');
}


/***/ }),

/***/ 60972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O8: () => (/* binding */ withWorkers),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   xj: () => (/* binding */ readSuite)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87700);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61048);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1298);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40350);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70085);







function readSuite(directory, config = (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .Xg)(directory)) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _imports_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${folder} does not exist. Start from a repository's root, or name one as the working directory (-C).`);
    }
    const suite = {
        directory,
        config,
        workflows: new Map(),
        fragments: [],
        plainWorkflows: new Map(),
        renamed: new Map(),
    };
    const readOriginal = filesIn(directory);
    const read = (path) => {
        const original = readOriginal(path);
        const text = original && (0,_config_js__WEBPACK_IMPORTED_MODULE_2__/* .renameRepositories */ .PM)(original, suite.config.repositories);
        if (text && text !== original)
            suite.renamed.set(path, text);
        return text;
    };
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort()) {
        const [, name, extension] = /^(.+?)\.(md|lock\.yml|ya?ml)$/.exec(entry) ?? [];
        if (!name || extension === 'lock.yml')
            continue;
        if (extension !== 'md') {
            suite.plainWorkflows.set(name, `${_imports_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o}/${entry}`);
            continue;
        }
        const workflow = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_4__/* .readWorkflow */ .S)(name, read);
        if (workflow)
            suite.workflows.set(name, workflow);
        else
            suite.fragments.push(name);
    }
    return suite;
}
function filesIn(directory) {
    return (path) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path);
        const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile();
        return exists ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : undefined;
    };
}
/** A workflow, then everything that it can start, however indirectly. */
function withWorkers(suite, name) {
    const names = new Set([name]);
    for (const caller of names)
        suite.workflows.get(caller)?.workers.forEach((w) => names.add(w));
    return [...names];
}
/** The files that a workflow is made from. */
function sourcesOf(suite, name) {
    const workflow = suite.workflows.get(name);
    if (workflow)
        return [workflow.file, ...workflow.imports];
    const plain = suite.plainWorkflows.get(name);
    return plain ? [plain] : [];
}


/***/ }),

/***/ 8593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ readTriggers)
});

;// CONCATENATED MODULE: ./src/suite/shorthands.ts
const SCHEDULE = /^(daily|weekly|monthly|hourly|bi-weekly|tri-weekly|every|[\d*])/;
const EVENT_OF_NOUN = {
    issue: 'issues',
    pull: 'pull_request',
    'pull-request': 'pull_request',
    pull_request: 'pull_request',
    discussion: 'discussion',
    comment: 'issue_comment',
    release: 'release',
};
/** Spells out `on: <string>`. `condition` is what the phrase adds to the workflow's `if:`. */
function expandShorthand(phrase) {
    const words = phrase.trim().split(/\s+/);
    const [noun = '', verb, ...rest] = words;
    const dispatchable = (on, condition) => ({
        on: { workflow_dispatch: null, ...on },
        condition,
    });
    if (noun.startsWith('/'))
        return dispatchable({ slash_command: noun.slice(1) });
    if (noun === 'label-command')
        return dispatchable({ label_command: words.slice(1).join(' ') });
    if (SCHEDULE.test(noun))
        return dispatchable({ schedule: phrase });
    if (noun === 'manual') {
        return { on: { workflow_dispatch: { inputs: rest[1] ? { [rest[1]]: {} } : {} } } };
    }
    if (verb === undefined)
        return { on: { [noun]: null } };
    if (noun === 'workflow')
        return { on: { workflow_run: null } };
    if (noun === 'push')
        return dispatchable({ push: null });
    const event = EVENT_OF_NOUN[noun];
    // The remaining phrases name events that we cannot raise, and all of them add a dispatch.
    if (!event)
        return dispatchable({});
    const [qualifier, ...qualified] = rest;
    if (verb === 'labeled') {
        const names = rest.flatMap((word) => word.split(',')).filter(Boolean);
        return dispatchable({ [event]: { types: [verb], names } });
    }
    if (verb === 'affecting')
        return dispatchable({ [event]: { paths: [rest.join(' ')] } });
    if (verb === 'merged') {
        return dispatchable({ [event]: { types: ['closed'] } }, 'github.event.pull_request.merged');
    }
    if (qualifier === 'labeled') {
        const label = qualified.join(' ').replaceAll("'", "''");
        const condition = `contains(github.event.issue.labels.*.name, '${label}')`;
        return dispatchable({ [event]: { types: [verb] } }, condition);
    }
    const paths = qualifier === 'affecting' ? [qualified.join(' ')] : [];
    return dispatchable({ [event]: { types: [verb], paths } });
}

// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(96848);
;// CONCATENATED MODULE: ./src/suite/triggers.ts


/** gh-aw keeps its own options in `on:` too. */
const GITHUB_EVENTS = new Set(`branch_protection_rule check_run check_suite code_scanning_alert create delete deployment
   deployment_status discussion discussion_comment fork gollum issue_comment issues label
   merge_group milestone page_build public pull_request pull_request_review
   pull_request_review_comment pull_request_target push registry_package release
   repository_dispatch schedule status watch workflow_call workflow_dispatch workflow_run`.split(/\s+/));
function readTriggers(value, workflowName) {
    const { on, condition } = spelledOut(value);
    const events = Object.entries(on).filter(([event]) => GITHUB_EVENTS.has(event));
    const inputs = [on.workflow_call, on.workflow_dispatch].flatMap((trigger) => Object.entries((0,values/* mappingOf */.GS)((0,values/* mappingOf */.GS)(trigger).inputs)));
    const slashKey = ['slash_command', 'command'].find((key) => key in on);
    const triggers = {
        events: Object.fromEntries(events.map(([event, filter]) => [event, readFilter(filter)])),
        inputs: Object.fromEntries(inputs.map(([name, input]) => [name, readInput(input)])),
        condition,
        needsApproval: 'manual-approval' in on,
        skipRoles: (0,values/* textsOf */.CB)(on['skip-roles']),
    };
    if (slashKey)
        triggers.slashCommand = readCommand(on[slashKey], workflowName, 'centralized');
    if ('label_command' in on) {
        triggers.labelCommand = readCommand(on.label_command, workflowName, 'decentralized');
    }
    if ('schedule' in on)
        triggers.events.workflow_dispatch = readFilter(on.workflow_dispatch);
    return triggers;
}
function spelledOut(on) {
    if (typeof on === 'string')
        return expandShorthand(on);
    if ((0,values/* isMapping */.pi)(on))
        return { on };
    return { on: Object.fromEntries((0,values/* textsOf */.CB)(on).map((event) => [event, null])) };
}
function readFilter(value) {
    const { types, names, paths, branches, draft } = (0,values/* mappingOf */.GS)(value);
    return {
        types: (0,values/* textsOf */.CB)(types),
        names: (0,values/* textsOf */.CB)(names),
        paths: (0,values/* textsOf */.CB)(paths),
        branches: (0,values/* textsOf */.CB)(branches),
        draft: (0,values/* flagOf */.iP)(draft),
    };
}
function readInput(value) {
    const input = (0,values/* mappingOf */.GS)(value);
    return {
        type: (0,values/* textOf */.b6)(input.type) ?? 'string',
        required: (0,values/* flagOf */.iP)(input.required) ?? false,
        default: (0,values/* textOf */.b6)(input.default),
        options: (0,values/* textsOf */.CB)(input.options),
    };
}
function readCommand(value, defaultName, routedStrategy) {
    const command = typeof value === 'string' ? { name: value } : (0,values/* mappingOf */.GS)(value);
    const names = (0,values/* textsOf */.CB)(command.name ?? command.names).filter(Boolean);
    const events = (0,values/* textsOf */.CB)(command.events);
    return {
        names: names.length > 0 ? names : [defaultName],
        events: events.includes('*') ? [] : events,
        routed: command.strategy === routedStrategy,
        keepsLabel: (0,values/* flagOf */.iP)(command.remove_label) === false,
    };
}


/***/ }),

/***/ 40350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ WORKER_TYPES),
  S: () => (/* binding */ readWorkflow)
});

// EXTERNAL MODULE: ./src/suite/imports.ts
var imports = __webpack_require__(1298);
// EXTERNAL MODULE: ./src/suite/safe-outputs.ts
var safe_outputs = __webpack_require__(57248);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./src/suite/expressions.ts
var expressions = __webpack_require__(8267);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(96848);
;// CONCATENATED MODULE: ./src/suite/secrets.ts



const TOKEN_KEY = /(^|-)(token|key)$/;
/** For each token that can come from nothing but secrets, the secrets of which one must be set. */
function secretsBehindTokens(value) {
    if (Array.isArray(value))
        return value.flatMap(secretsBehindTokens);
    if (!(0,values/* isMapping */.pi)(value))
        return [];
    return Object.entries(value).flatMap(([key, setting]) => {
        if (typeof setting !== 'string' || !TOKEN_KEY.test(key))
            return secretsBehindTokens(setting);
        return (0,expressions/* expressionsIn */.l$)(setting)
            .map((expression) => alternativesOf(expression).map((one) => (0,expressions/* pathOf */.XM)(one) ?? ''))
            .filter((paths) => paths.every((path) => /^secrets\.(?!GITHUB_TOKEN$)/i.test(path)))
            .map((paths) => paths.map((path) => path.slice('secrets.'.length)));
    });
}
function alternativesOf(expression) {
    const isChoice = expression instanceof ast/* Logical */.oD && expression.operator.lexeme === '||';
    return isChoice || expression instanceof ast/* Grouping */.aU
        ? (0,expressions/* operandsOf */.ep)(expression).flatMap(alternativesOf)
        : [expression];
}

// EXTERNAL MODULE: ./src/suite/triggers.ts + 1 modules
var suite_triggers = __webpack_require__(8593);
// EXTERNAL MODULE: ./src/suite/yaml.ts
var yaml = __webpack_require__(70085);
;// CONCATENATED MODULE: ./src/suite/workflow.ts






const WORKER_TYPES = ['dispatch_workflow', 'call_workflow'];
/** Gives nothing for a file without `on:`, which is there to be imported. */
function readWorkflow(name, read) {
    const file = `${imports/* WORKFLOWS_FOLDER */.o}/${name}.md`;
    try {
        const text = read(file) ?? '';
        const { frontmatter } = (0,yaml/* parseMarkdown */.Dd)(text, file);
        if (!('on' in frontmatter))
            return undefined;
        const { files, unresolved } = (0,imports/* resolveImports */.T)(file, text, read);
        const imported = files.map((source) => source.frontmatter);
        return {
            ...describe(name, frontmatter, imported),
            file,
            imports: files.map(({ path }) => path),
            unresolvedImports: unresolved,
        };
    }
    catch (error) {
        if (!(error instanceof yaml/* SourceError */.c8))
            throw error;
        const nothing = describe(name, {}, []);
        return { ...nothing, file, imports: [], unresolvedImports: [], problem: error.message };
    }
}
function describe(name, frontmatter, imported) {
    const sources = [frontmatter, ...imported];
    // A nearer file's entry replaces a farther one's whole.
    const merged = (key) => Object.fromEntries(sources.toReversed().flatMap((source) => Object.entries((0,values/* mappingOf */.GS)(source[key]))));
    const triggers = (0,suite_triggers/* readTriggers */.k)(frontmatter.on, name);
    const outputs = (0,safe_outputs/* readSafeOutputs */._)(merged('safe-outputs'));
    return {
        name,
        triggers,
        conditions: [(0,values/* textOf */.b6)(frontmatter.if), triggers.condition].flatMap((text) => text ?? []),
        outputs,
        alwaysReplays: (0,values/* flagOf */.iP)(merged('features').samples) ?? false,
        secrets: secretsBehindTokens(sources),
        workers: (0,values/* unique */.Am)(outputs
            .filter(({ type }) => WORKER_TYPES.includes(type))
            .flatMap(({ settings }) => (0,values/* textsOf */.CB)(settings.workflows))),
    };
}


/***/ })

};
