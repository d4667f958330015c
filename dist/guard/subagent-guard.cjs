// subagent-policy guard 0.2.0
// A Claude Code PreToolUse hook. Do not edit or format it: the policy check knows it by its bytes.
// What it allows is in the hook's command line, which `subagent-policy guard` writes.
/* eslint-disable */
(() => {
  "use strict";
  var __webpack_exports__ = {};
  const external_node_fs_namespaceObject = require("node:fs");
  const external_node_vm_namespaceObject = require("node:vm");
  function prefixOf(guarded) {
    return guarded.endsWith(":*") ? guarded.slice(0, -1) : void 0;
  }
  function isAmong(guarded, agentName) {
    return guarded.some(one => {
      const prefix = prefixOf(one);
      return prefix ? agentName.startsWith(prefix) : one === agentName;
    });
  }
  const UNKNOWN = "\0";
  function unknownArgument(source, known = {}) {
    const nothing = {
      text: "",
      isKnown: false,
      isSingle: false,
      mayBeOption: true,
      isNumber: false
    };
    return {
      source: source,
      ...nothing,
      ...known
    };
  }
  function knownText(argument) {
    return argument?.isKnown ? argument.text : void 0;
  }
  function outlineOf({text: text, isKnown: isKnown}) {
    return isKnown ? text : text + UNKNOWN;
  }
  function firstObjection(items, objectionTo) {
    for (const [index, item] of items.entries()) {
      const objection = objectionTo(item, index);
      if (objection) return objection;
    }
    return;
  }
  function knownArgument(text) {
    const known = {
      text: text,
      isKnown: true,
      isSingle: true,
      mayBeOption: text.startsWith("-")
    };
    return unknownArgument(text, known);
  }
  const VALUES = {
    count: {
      isNumber: true,
      isOperand: true,
      splitsIntoOperands: true
    },
    integer: {
      isNumber: true,
      isOperand: false,
      splitsIntoOperands: false
    },
    names: {
      isNumber: false,
      isOperand: true,
      splitsIntoOperands: true
    },
    path: {
      isNumber: false,
      isOperand: true,
      splitsIntoOperands: false
    },
    anything: {
      isNumber: false,
      isOperand: false,
      splitsIntoOperands: false
    }
  };
  const INHERITED = new Map([ [ "_", VALUES.anything ], [ "?", VALUES.count ], [ "HOME", VALUES.path ], [ "PWD", VALUES.path ], [ "CLAUDE_PROJECT_DIR", VALUES.path ] ]);
  function anyOf(values) {
    return {
      isNumber: values.every(({isNumber: isNumber}) => isNumber),
      isOperand: values.every(({isOperand: isOperand}) => isOperand),
      splitsIntoOperands: values.every(({splitsIntoOperands: splitsIntoOperands}) => splitsIntoOperands)
    };
  }
  const isSplit = part => "isQuoted" in part && !part.isQuoted;
  function leadingText(parts) {
    const end = parts.findIndex(({kind: kind}) => kind !== "text");
    const leading = end < 0 ? parts : parts.slice(0, end);
    return leading.map(part => part.kind === "text" ? part.text : "").join("");
  }
  class Expander {
    outputOf;
    settings=new Map;
    variables=new Map(INHERITED);
    outputs=new Map;
    constructor({commands: commands, loops: loops}, outputOf = () => VALUES.anything) {
      this.outputOf = outputOf;
      for (const {name: name, words: words} of loops) this.addSetting(name, () => anyOf(words.map(word => this.valueOfItems(word))));
      for (const {assignments: assignments, words: words} of commands) {
        for (const {name: name, value: value} of assignments) this.addSetting(name, () => this.valueOfParts(value.parts));
        const [program, ...names] = words.map(({parts: parts}) => leadingText(parts));
        for (const name of program === "read" ? names : []) this.addSetting(name, () => VALUES.anything);
      }
    }
    expand({source: source, parts: parts}) {
      const {isOperand: isOperand, isNumber: isNumber} = this.valueOfParts(parts);
      const splitsSafely = parts.every(part => !isSplit(part) || this.valueOf(part).splitsIntoOperands);
      return {
        source: source,
        text: splitsSafely ? leadingText(parts) : "",
        isKnown: parts.every(({kind: kind}) => kind === "text"),
        isSingle: !parts.some(part => part.kind === "pattern" || isSplit(part)),
        mayBeOption: !isOperand || !splitsSafely,
        isNumber: isNumber
      };
    }
    valueOf(part) {
      switch (part.kind) {
       case "text":
        return {
          isNumber: /^\d*$/.test(part.text),
          isOperand: !part.text.startsWith("-"),
          splitsIntoOperands: !/^-|[\s*?[(\\]/.test(part.text)
        };

       case "pattern":
        return VALUES.anything;

       case "path":
        return VALUES.path;

       case "arithmetic":
        return VALUES.integer;

       case "output":
        return anyOf(part.printers.map(printer => this.valueOfOutput(printer)));

       case "variable":
        {
          const value = part.keeps === "nothing" ? VALUES.anything : this.valueOfVariable(part.name);
          return part.keeps === "start" ? anyOf([ value, VALUES.path ]) : value;
        }
      }
    }
    addSetting(name, setting) {
      const settings = this.settings.get(name) ?? [];
      settings.push(setting);
      this.settings.set(name, settings);
    }
    valueOfParts(parts) {
      const values = parts.map(part => this.valueOf(part));
      const firstSure = parts.findIndex(part => "text" in part && part.text !== "");
      const start = firstSure < 0 ? values : values.slice(0, firstSure + 1);
      return {
        ...anyOf(values),
        isOperand: anyOf(start).isOperand
      };
    }
    valueOfItems(word) {
      return this.expand(word).mayBeOption ? VALUES.anything : this.valueOfParts(word.parts);
    }
    valueOfVariable(name) {
      if (!this.variables.has(name)) {
        this.variables.set(name, VALUES.anything);
        const values = this.settings.get(name)?.map(setting => setting());
        this.variables.set(name, values ? anyOf(values) : VALUES.anything);
      }
      return this.variables.get(name) ?? VALUES.anything;
    }
    valueOfOutput(printer) {
      if (printer === "compound") return VALUES.anything;
      const addsErrors = printer.redirects.some(({operator: operator, target: target}) => operator.includes(">") && knownText(this.expand(target)) !== "/dev/null");
      const value = this.outputs.get(printer) ?? (addsErrors ? VALUES.anything : this.outputOf(printer.words.map(word => this.expand(word))));
      this.outputs.set(printer, value);
      return value;
    }
  }
  const TAKE_ANY_VALUE = [ "-e", "--regexp" ];
  function mayBeOptionObjection({source: source}) {
    return `\`${source}\` could expand to an option. Quote it and put \`--\` before it, start it with \`./\`, or write the value out`;
  }
  function restOf(argument, from) {
    return {
      ...argument,
      text: argument.text.slice(from)
    };
  }
  function readLongOption(argument, listed) {
    const [name = ""] = argument.text.split("=", 1);
    const takesValue = listed.includes(`${name}=`);
    if (!takesValue && !listed.includes(name)) return;
    if (name !== argument.text) return {
      options: [ {
        name: name,
        value: restOf(argument, name.length + 1)
      } ],
      awaitsValue: false
    };
    return argument.isKnown ? {
      options: [ {
        name: name
      } ],
      awaitsValue: takesValue
    } : void 0;
  }
  function readShortOptions(argument, listed) {
    const {text: text, isKnown: isKnown} = argument;
    if (isKnown && /^-\d+$/.test(text) && listed.includes("-NUM")) return {
      options: [ {
        name: "-NUM"
      } ],
      awaitsValue: false
    };
    const options = [];
    for (let at = 1; at < text.length; at++) {
      const name = `-${text[at]}`;
      const value = restOf(argument, at + 1);
      if (listed.includes(`${name}=`) && value.text === "") return isKnown ? {
        options: [ ...options, {
          name: name
        } ],
        awaitsValue: true
      } : void 0;
      if (listed.includes(`${name}=`) || listed.includes(`${name}?`)) return {
        options: [ ...options, {
          name: name,
          value: value
        } ],
        awaitsValue: false
      };
      if (!listed.includes(name)) return;
      options.push({
        name: name
      });
    }
    return isKnown ? {
      options: options,
      awaitsValue: false
    } : void 0;
  }
  function objectionToValue(option, value) {
    if (!value.isSingle) return `\`${value.source}\` could be several words or none. Quote it`;
    const isPlain = !value.mayBeOption || /^-(\d.*)?$/.test(knownText(value) ?? "");
    return isPlain || TAKE_ANY_VALUE.includes(option) ? void 0 : `the value of \`${option}\` could be taken for an option. Attach it, as in \`--name=value\``;
  }
  function readCall(name, form, args) {
    const listed = form.options?.split(/\s+/) ?? [];
    const call = {
      options: [],
      operands: []
    };
    for (let at = 0; at < args.length; at++) {
      const argument = args[at];
      if (knownText(argument) === "--") {
        const rest = args.slice(at + 1);
        const limit = form.safeAfterDashes ?? 1 / 0;
        const risky = mostWordsIn(rest) > limit && rest.find(({mayBeOption: mayBeOption}) => mayBeOption);
        return risky ? `\`${name}\` may read \`${risky.source}\` as an option even after \`--\`` : {
          ...call,
          operands: [ ...call.operands, ...rest ]
        };
      }
      if (!argument.mayBeOption || knownText(argument) === "-") {
        if (form.optionsComeFirst) return {
          ...call,
          operands: args.slice(at)
        };
        call.leadingOptions ??= call.options.length;
        call.operands.push(argument);
        continue;
      }
      const read = argument.text.startsWith("--") ? readLongOption : readShortOptions;
      const word = argument.text.startsWith("-") ? read(argument, listed) : void 0;
      if (!word || !argument.isKnown && form.except || !argument.isSingle && countsOperands(form)) return argument.isKnown ? `\`${argument.source}\` is not among the options of \`${name}\` that are known only to read` : mayBeOptionObjection(argument);
      const last = word.awaitsValue ? word.options.pop() : void 0;
      const value = last && args[++at];
      const objection = last && value && objectionToValue(last.name, value);
      if (objection) return objection;
      call.options.push(...word.options, ...last ? [ {
        name: last.name,
        value: value
      } ] : []);
    }
    return call;
  }
  function countsOperands({maxOperands: maxOperands, operandsMatch: operandsMatch, check: check}) {
    return (maxOperands ?? operandsMatch ?? check) !== void 0;
  }
  function mostWordsIn(args) {
    return args.every(({isSingle: isSingle}) => isSingle) ? args.length : 1 / 0;
  }
  function objectionToForm(name, form, args, judgeCommand) {
    const excepted = args.find(({text: text}) => form.except?.test(text));
    if (excepted) return `\`${name}\` may write or run something when it is given \`${excepted.source}\``;
    const call = form.options === void 0 ? {
      options: [],
      operands: args
    } : readCall(name, form, args);
    if (typeof call === "string") return call;
    const needed = form.needs?.split(" ");
    const fits = (!needed || call.options.some(option => needed.includes(option.name))) && mostWordsIn(call.operands) <= (form.maxOperands ?? 1 / 0) && call.operands.every(operand => form.operandsMatch?.test(outlineOf(operand)) ?? true);
    return fits ? form.check?.(call, judgeCommand) : `\`${name}\` may do more than read with these arguments. A form that reads is \`${form.allows[0]}\``;
  }
  const TOKEN = /[ \t]+|#.*|"(?:[^"\\\n]|\\.)*"|[\w.]+|\|\||>=|\+\+|--|[^]/y;
  const REGEX = /\/(?:[^/\\[\n]|\\.|\[(?:\^\]?|\]|(?![\]^]))(?:\[:\w+:\]|\\[^\]/\n]|[^[\]/\\\n])*\])*\//y;
  const RUNS = /system|extension|^[|@\\"]$/;
  const MAY_WRITE_OR_RUN = /system|extension|[|>@]|\\\n/;
  const BEFORE_REGEX = /^([{}(,;!~&=<>?:\n]|\|\||)$/;
  const BEFORE_DIVISION = /^([\d.]+|NR|NF|FNR|\]|(?!do$|in$|if$)[a-z]{1,3}|sum|total|count)$/;
  function onlyPrints(program) {
    let previous = "";
    let printDepth;
    for (let at = 0; at < program.length; ) {
      const startsRegex = program[at] === "/" && BEFORE_REGEX.test(previous);
      const pattern = startsRegex ? REGEX : TOKEN;
      pattern.lastIndex = at;
      const token = pattern.exec(program)?.[0];
      const isDivision = BEFORE_DIVISION.test(previous) && program[at + 1] !== "=";
      if (token === void 0 || token === "/" && !isDivision) return !MAY_WRITE_OR_RUN.test(program.slice(at));
      at += token.length;
      if (/^[ \t#]/.test(token)) continue;
      const code = /^["/]./.test(token) ? "" : token;
      if (RUNS.test(code) || code === ">" && printDepth === 0) return false;
      if (code.includes("print")) printDepth ??= 0; else if (code === ";" || code === "}" || code === "\n" && /[\w")\]]$/.test(previous)) printDepth = void 0; else if (printDepth !== void 0) printDepth = Math.max(0, printDepth + Number(code === "(") - Number(code === ")"));
      previous = token;
    }
    return true;
  }
  function objectionToAwk({operands: operands}) {
    const program = knownText(operands[0]);
    return program !== void 0 && onlyPrints(program) ? void 0 : "an `awk` program must be written out in single quotes, without `system`, a pipe or `print >`";
  }
  const WITHOUT_VALUE = /^([(!),]|-(a|and|o|or|not|print0?|ls|prune|quit|empty|true|false|depth|xdev|mount|follow|daystart|readable|writable|executable|nouser|nogroup))$/;
  const WITH_VALUE = /^-(i?(name|path|wholename|regex|lname)|regextype|fstype|x?type|(max|min)depth|size|perm|user|group|uid|gid|links|inum|samefile|[acm](time|min)|[ac]?newer|newer[acm][acmt]|printf)$/;
  function withPathsFound(argument, isSingle) {
    const [start = "", rest] = argument.text.split("{}");
    return rest === void 0 ? argument : unknownArgument(argument.source, {
      text: start,
      isSingle: isSingle,
      mayBeOption: start.startsWith("-")
    });
  }
  function objectionToExec(words, end, judgeCommand) {
    const open = words.find(({isKnown: isKnown, isSingle: isSingle, text: text}) => !isKnown && !(isSingle && /^\w/.test(text)));
    if (open || end === "+" && words.at(-1)?.text !== "{}") return "the command after `-exec` must be written out, and end in `\\;` or `{} +`";
    return judgeCommand(words.map(word => withPathsFound(word, end === ";")));
  }
  function objectionToFind({operands: args}, judgeCommand) {
    let at = /^-[HLPE]$/.test(knownText(args[0]) ?? "") ? 1 : 0;
    while (args[at]?.mayBeOption === false) at++;
    for (;at < args.length; at++) {
      const argument = args[at];
      const primary = knownText(argument);
      if (primary === void 0) return mayBeOptionObjection(argument);
      if (primary === "-exec" || primary === "-execdir") {
        const start = ++at;
        while (at < args.length && !/^[;+]$/.test(knownText(args[at]) ?? "")) at++;
        const objection = objectionToExec(args.slice(start, at), args[at]?.text ?? "+", judgeCommand);
        if (objection) return objection;
      } else if (WITH_VALUE.test(primary)) {
        if (args[++at]?.isSingle === false) return `the value of \`${primary}\` needs quotes around it`;
      } else if (!WITHOUT_VALUE.test(primary)) return `\`${primary}\` is not among the parts of \`find\` that are known only to read`;
    }
    return;
  }
  const BRACKETS = String.raw`\[(?:\^\]?|\]|(?![\]^]))(?:\[:\w+:\]|\[(?![:.=])|[^[\]\n])*\]`;
  const regexUpTo = end => String.raw`(?:(?!${end})(?:\\.|${BRACKETS}|[^\\[\n]))*${end}`;
  const textUpTo = end => String.raw`(?:(?!${end})(?:\\.|[^\\\n]))*${end}`;
  const ADDRESS = String.raw`(?:\d+(?:~\d+)?|\$|[+~]\d+|/${regexUpTo("/")}I?)`;
  const ACTIONS = [ "[pPdDnNgGhHxz=]", String.raw`[qQl] *\d*`, String.raw`s([/|#,:@!%_~])${regexUpTo("\\1")}${textUpTo("\\1")}[gpiImM\d]*`, `y/(?:[^/\\\\[\\n]*/){2}`, String.raw`[:bt] *\w*(?=[;\n]|$)`, String.raw`[aic] [^\\\n]*(?=\n|$)` ].join("|");
  const STEP = String.raw`[\s;}]+|(?:${ADDRESS}(?:, *${ADDRESS})?)? *(?:! *)?(?:\{|(?:${ACTIONS}) *(?=[;}\n]|$))`;
  function sed_onlyPrints(script) {
    return script.replace(new RegExp(STEP, "gy"), "") === "";
  }
  const givesScript = ({name: name}) => name === "-e" || name === "--expression";
  function objectionToSed({options: options, operands: operands, leadingOptions: leadingOptions}) {
    const startsWithScript = options.slice(0, leadingOptions).some(givesScript);
    const scripts = [ ...options.filter(givesScript).map(({value: value}) => value), ...startsWithScript ? [] : operands.slice(0, 1) ];
    return firstObjection(scripts, script => {
      const text = knownText(script);
      return text !== void 0 && sed_onlyPrints(text) ? void 0 : "a `sed` script must be written out, and may only select, substitute and print";
    });
  }
  function objectionToTar({options: options, operands: operands}) {
    const words = [ ...options.flatMap(({name: name, value: value}) => [ name, ...value ? [ knownText(value) ] : [] ]), ...operands.map(knownText) ];
    return /^(-[vz] )*-t (-[vz] )*-f [\w./-]+$|^[vz]*t[vz]*f [\w./][\w./-]*$/.test(words.map(word => word ?? "?").join(" ")) ? void 0 : "`tar` may only list an archive that is written out, as in `tar -tzf files.tgz`";
  }
  const FILE_FORMS = [ {
    names: `cat, head, tail, nl, tac, rev, cut, tr, paste, join, comm, column, fold, fmt, expand,\n      unexpand, od, hexdump, strings, zcat, diff, cmp, tsort, jq, numfmt, expr, bc`,
    allows: [ "cat -n README.md", "head -n 5 *", "diff -u README.md <(git show HEAD:README.md)", "jq -r .name package.json" ],
    refuses: [ "cat README.md > out", "cat <(touch out)" ]
  }, {
    names: `ls, stat, du, df, basename, dirname, realpath, readlink, cksum, md5sum, sha1sum,\n      sha224sum, sha256sum, sha384sum, sha512sum, shasum, b2sum, md5`,
    allows: [ "ls -la src", "du -sh *", "sha256sum README.md" ]
  }, {
    names: "uname, whoami, id, nproc, printenv, ps, sleep, groups, uptime, tty, locale, getconf, whereis",
    allows: [ "uname -a", "whoami" ]
  }, {
    names: "seq",
    prints: [ [ /^( \d+)+$/, VALUES.count ] ],
    allows: [ "for n in $(seq 1 2); do git show HEAD~$n; done" ]
  }, {
    names: "wc",
    prints: [ [ /^ -[lwcm]$/, VALUES.count ] ],
    allows: [ "wc -l src/*.js", "echo $(($(wc -l < README.md) + 1))" ]
  }, {
    names: "grep, egrep, fgrep",
    isEverydayReading: true,
    except: /^(---[\w./]|-Q|--(filter|pager|view|query|config|save-config|format-open))/,
    prints: [ [ /^ -c [\w.]+$/, VALUES.count ] ],
    allows: [ 'grep -rn "TODO\\|FIXME" src --include=*.js', "grep -c TODO *", "git diff | grep -v -e '---'" ],
    refuses: [ "grep --filter='*:touch out' TODO README.md" ]
  }, {
    names: "rg",
    options: `-a -b -c -F -h -H -i -I -l -L -n -N -o -p -P -q -s -S -u -U -v -V -w -x -0 -. -A= -B= -C=\n      -d= -e= -E= -f= -g= -j= -m= -M= -r= -t= -T= --after-context= --before-context= --context=\n      --color= --colors= --encoding= --engine= --file= --glob= --iglob= --ignore-file= --max-columns=\n      --max-count= --max-depth= --max-filesize= --regexp= --replace= --sort= --sortr= --threads=\n      --type= --type-add= --type-not= --context-separator= --binary --byte-offset --case-sensitive\n      --column --count --count-matches --crlf --files --files-with-matches --files-without-match\n      --fixed-strings --follow --heading --help --hidden --ignore-case --include-zero --invert-match\n      --json --line-number --line-regexp --max-columns-preview --multiline --multiline-dotall\n      --no-config --no-filename --no-heading --no-ignore --no-ignore-vcs --no-line-number\n      --no-ignore-dot --no-ignore-global --no-ignore-parent --no-require-git --no-messages --null --only-matching --passthru --pcre2 --pretty --quiet --smart-case --stats\n      --text --trim --type-list --unrestricted --version --vimgrep --with-filename --word-regexp`,
    allows: [ "rg -n 'function \\w+' src -g '*.js'", 'rg -e "$pattern" -- *' ],
    refuses: [ "rg --pre ./run.sh TODO", "rg --hostname-bin=./run.sh TODO", "rg TODO *" ]
  }, {
    names: "find",
    check: objectionToFind,
    allows: [ "find . -type f \\( -name '*.js' -o -name '*.md' \\) -not -path './.git/*'", "find src -name '*.js' -exec grep -l TODO {} +", "find src -type f -exec sed -n 1p {} \\;" ],
    refuses: [ "find . -delete", "find . -fprint out", "find . -exec rm {} +", "find . -exec {} \\;", "find *", "find src -exec uniq {} +" ]
  }, {
    names: "fd, fdfind",
    options: `-a -F -g -H -i -I -L -p -s -u -0 -d= -e= -E= -S= -t= --hidden --no-ignore --glob\n      --full-path --extension= --exclude= --type= --max-depth= --changed-within= --color=`,
    allows: [ "fd -e js . src" ],
    refuses: [ "fd -x rm" ]
  }, {
    names: "tree",
    isEverydayReading: true,
    options: "-a -C -d -D -f -F -h -i -J -n -p -s -t -I= -L= -P= --dirsfirst --du --gitignore --noreport --prune --charset= --filelimit=",
    except: /^-[^-]*[ILP]\D|^-[^-]*[oR]/,
    allows: [ "tree -L 2 -I node_modules" ],
    refuses: [ "tree -o out", "tree -Lo 2 out", "tree -R -L 1" ]
  }, {
    names: "sed",
    options: "-n -E -r -s -u -z -e= --quiet --silent --regexp-extended --null-data --expression=",
    check: objectionToSed,
    allows: [ "sed -n '1,20p' README.md", "sed -e 's/[^/]*$//' -e '/^#/d' README.md", "sed -n '/start/,/end/{=;p;}' src/*.js" ],
    refuses: [ "sed -i s/a/b/ README.md", "sed 'w out' README.md", "sed 's/a/b/w out' README.md", "sed '1e touch out' README.md", "sed 's/[/]/p/w out' README.md", "sed -f run.sed README.md", "sed 'w out' -e p README.md" ]
  }, {
    names: "awk, gawk, mawk",
    options: "-F= -v=",
    optionsComeFirst: true,
    check: objectionToAwk,
    allows: [ "awk -F: '{print $2}' README.md", `awk 'length > 80 || /TODO|FIXME/ {print FILENAME ": " FNR " > 80"}' src/*.js`, "awk '{sum += $1} END {if (NR > 0) print sum / NR}' README.md" ],
    refuses: [ `awk '{print > "out"}' README.md`, `awk '{print $1,\n$2 > "out"}' README.md`, `awk 'BEGIN {system("touch out")}'`, `awk 'BEGIN {"touch out" | getline}'`, `awk '{if (1) /"/; system("touch out") } #"' README.md`, "awk -f run.awk" ]
  }, {
    names: "sort",
    options: `-b -c -C -d -f -g -h -i -M -n -r -R -s -u -V -z -k= -t= --key= --field-separator=\n      --check --human-numeric-sort --ignore-case --numeric-sort --reverse --stable --unique\n      --version-sort --zero-terminated`,
    allows: [ "sort -t: -k2,2nr README.md", "sort -u ./*.md" ],
    refuses: [ "sort -ro out README.md", "sort --out=out README.md", "sort *", "sort --compress-program=./run.sh README.md" ]
  }, {
    names: "uniq",
    isEverydayReading: true,
    options: "-c -d -D -i -u -z -f= -s= -w= --count --repeated --unique --ignore-case",
    optionsComeFirst: true,
    maxOperands: 1,
    allows: [ "uniq -c README.md" ],
    refuses: [ "uniq README.md out", "uniq src/*" ]
  }, {
    names: "xxd",
    isEverydayReading: true,
    options: "-b -p -u -c= -g= -l= -s=",
    except: /^-[a-z]\D/,
    optionsComeFirst: true,
    maxOperands: 1,
    allows: [ "xxd -l 64 README.md" ],
    refuses: [ "xxd README.md out", "xxd -pl README.md out" ]
  }, {
    names: "file",
    isEverydayReading: true,
    options: "-b -h -i -I -k -L --brief --mime --mime-type --mime-encoding",
    allows: [ "file src/*" ],
    refuses: [ "file -C -m README.md" ]
  }, {
    names: "base64",
    isEverydayReading: true,
    options: "-d -D -w= --decode",
    allows: [ "base64 README.md" ],
    refuses: [ "base64 -o out" ]
  }, {
    names: "yq",
    options: "-r -e -P -o=",
    allows: [ "yq .name action.yml" ],
    refuses: [ "yq -i .a=1 action.yml", "yq -s .name action.yml" ]
  }, {
    names: "date",
    isEverydayReading: true,
    options: "-u -R -I? -d= -r= --utc --iso-8601 --rfc-3339= --date=",
    operandsMatch: /^\+/,
    prints: [ [ /^( -u)? \+%s$/, VALUES.count ] ],
    allows: [ "date +%F", "date -d '1 week ago'" ],
    refuses: [ "date -s never", "date never" ]
  }, {
    names: "less, more",
    options: "-F -N -R -S -X",
    operandsMatch: /^[\w./]/,
    allows: [ "git diff | less -R", "more README.md" ],
    refuses: [ "less -o out", "less '+!touch out' README.md" ]
  }, {
    names: "tee",
    options: "-a",
    operandsMatch: /^\/dev\/(null|stderr)$/,
    allows: [ "git diff | tee /dev/stderr | wc -l" ],
    refuses: [ "git diff | tee out" ]
  }, {
    names: "shuf",
    options: "-e -i= -n=",
    allows: [ "shuf -n 2 README.md" ],
    refuses: [ "shuf -o out README.md" ]
  }, {
    names: "iconv",
    options: "-c -f= -t=",
    allows: [ "iconv -f utf-8 -t ascii README.md" ],
    refuses: [ "iconv -o out README.md" ]
  }, {
    names: "tar",
    options: "-t -v -z -f=",
    check: objectionToTar,
    allows: [ "tar -tzf files.tgz", "tar tvf files.tgz" ],
    refuses: [ "tar xf files.tgz", "tar -tf host:files.tgz", "tar I ./run.sh -tf files.tgz" ]
  }, {
    names: "unzip",
    options: "-l -p",
    needs: "-l -p",
    optionsComeFirst: true,
    maxOperands: 1,
    allows: [ "unzip -l files.zip" ],
    refuses: [ "unzip files.zip", "unzip files.zip -l" ]
  }, {
    names: "gzip, gunzip",
    options: "-c -d -l -t",
    needs: "-c -l -t",
    optionsComeFirst: true,
    operandsMatch: /^[\w./]/,
    maxOperands: 1,
    allows: [ "gzip -c README.md | wc -c" ],
    refuses: [ "gzip README.md", "gunzip files.tgz" ]
  }, {
    names: "bash, sh",
    options: "-n",
    needs: "-n",
    optionsComeFirst: true,
    maxOperands: 1,
    operandsMatch: /^[\w./]/,
    allows: [ "bash -n run.sh" ],
    refuses: [ "bash run.sh -n", "bash -n +n run.sh", "echo 'touch out' | bash -n +n" ]
  }, {
    names: "node",
    options: "-c --check",
    needs: "-c --check",
    optionsComeFirst: true,
    maxOperands: 1,
    operandsMatch: /\.[cm]?js$/,
    allows: [ "node --check src/app.js" ],
    refuses: [ "node src/app.js --check", "node --check -r ./run.js src/app.js" ]
  }, {
    names: "python, python3",
    options: "-V",
    needs: "-V",
    maxOperands: 0,
    allows: [ "python3 -V" ]
  }, {
    names: "hostname",
    maxOperands: 0,
    allows: [ "hostname" ]
  }, {
    names: "node, npm, python, python3, ruby",
    options: "--version",
    needs: "--version",
    maxOperands: 0,
    allows: [ "node --version" ],
    refuses: [ "node run.js", "python3", "npm test" ]
  }, {
    names: "node, npm",
    options: "-v",
    needs: "-v",
    maxOperands: 0,
    allows: [ "node -v" ]
  } ];
  const DIFF_OPTIONS = `-a -b -D -p -R -s -u -w -W -z -B? -C? -M? -U? -l? -G= -I= -S= --abbrev --binary\n  --check --color --color-moved --color-moved-ws= --color-words --compact-summary --cumulative\n  --diff-algorithm= --diff-filter= --dirstat --dst-prefix= --exit-code --find-copies\n  --find-copies-harder --find-renames --full-index --function-context --histogram\n  --ignore-all-space --ignore-blank-lines --ignore-cr-at-eol --ignore-matching-lines=\n  --ignore-space-at-eol --ignore-space-change --ignore-submodules --inter-hunk-context=\n  --irreversible-delete --minimal --name-only --name-status --no-abbrev --no-color --no-ext-diff\n  --no-patch --no-prefix --no-renames --no-textconv --numstat --patch --patch-with-stat --patience\n  --pickaxe-all --pickaxe-regex --quiet --raw --relative --shortstat --src-prefix= --stat\n  --stat-count= --stat-name-width= --stat-width= --submodule --summary --text --unified\n  --word-diff --word-diff-regex= --ws-error-highlight=`;
  const LOG_OPTIONS = `${DIFF_OPTIONS} -NUM -c -E -F -g -i -m -P -q -r -t -L= -n= --abbrev-commit\n  --after= --all --all-match --ancestry-path --author= --author-date-order --before= --boundary\n  --branches --cc --cherry --cherry-mark --cherry-pick --children --committer= --count --date=\n  --date-order --decorate --exclude= --extended-regexp --first-parent --fixed-strings --follow\n  --format --full-diff --full-history --graph --grep= --invert-grep --left-only --left-right\n  --mailmap --max-count= --max-parents --merge --merges --min-parents --no-abbrev-commit\n  --no-commit-id --no-decorate --no-merges --no-notes --no-walk --not --notes --objects --oneline\n  --parents --perl-regexp --pretty --reflog --regexp-ignore-case --relative-date --remotes\n  --reverse --right-only --root --simplify-by-decoration --since= --skip= --source --tags\n  --topo-order --until= --use-mailmap --walk-reflogs`;
  const FILTERS = "--contains= --no-contains= --merged= --no-merged= --points-at=";
  const LISTING = `--list -l ${FILTERS.replaceAll("=", "")}`;
  const REF_OPTIONS = `${FILTERS} -i -l --list --color --no-color --column --no-column --format= --sort= --ignore-case`;
  const BRANCH_OPTIONS = `${REF_OPTIONS} -a -r -v --all --remotes --verbose --show-current --abbrev --no-abbrev`;
  const CONFIG_OPTIONS = `-l -z -f= --file= --global --local --system --worktree --list --get --get-all\n  --get-regexp --show-origin --show-scope --name-only --bool --int --type= --default=`;
  const HARMLESS_SETTING = /^(color\.[a-z.]+=\w+|core\.(quotepath|abbrev)=\w+|core\.pager=(cat)?|pager\.\w+=false|diff\.(renames|renamelimit|algorithm|noprefix|context)=\w+|log\.(date|decorate)=\w+|safe\.barerepository=explicit)$/i;
  const GIT_FORMS = [ {
    names: "git",
    isEverydayReading: true,
    options: "-P -C= -c= --no-pager --no-optional-locks --literal-pathspecs --no-replace-objects --version",
    optionsComeFirst: true,
    check: ({options: options, operands: operands}, judgeCommand) => {
      const [subcommand, ...rest] = operands;
      if (subcommand && (options.length === 0 || !subcommand.isKnown)) return `\`git ${subcommand.source}\` is not among the commands that are known only to read`;
      const settings = options.filter(({name: name}) => name === "-c");
      return firstObjection(settings, ({value: value}) => HARMLESS_SETTING.test(knownText(value) ?? "") ? void 0 : "this `git -c` setting may make git run a program. Leave it out") ?? (subcommand && judgeCommand([ knownArgument("git"), subcommand, ...rest ]));
    },
    allows: [ "git --no-pager -C src log -3", "git -c color.ui=never diff", "git --version" ],
    refuses: [ "git -c diff.external=./run.sh diff", "git -C src add .", "git --git-dir=src log", "git -p log", "git fetch" ]
  }, {
    names: `git status, git ls-files, git ls-tree, git cat-file, git show-ref, git for-each-ref,\n      git name-rev, git cherry, git check-ignore, git check-attr, git count-objects, git show-branch,\n      git var, git version`,
    allows: [ "git status -sb", "git ls-files --others --exclude-standard", "git cat-file -p HEAD" ]
  }, {
    names: "git merge-base",
    prints: [ [ /^( [^-]\S*| --fork-point)+$/, VALUES.names ] ],
    allows: [ "git diff $(git merge-base main HEAD)" ]
  }, {
    names: "git rev-parse",
    prints: [ [ /^( --(short|verify|quiet|abbrev-ref|symbolic-full-name)| -q| [\w@][\w@{}/.~^-]*)+$/, VALUES.names ], [ /^ --(show-toplevel|git-dir)$/, VALUES.path ] ],
    allows: [ "git show $(git rev-parse HEAD~1)", 'git -C "$(git rev-parse --show-toplevel)" diff' ],
    refuses: [ "git diff $(git rev-parse --output=out)", "git diff $(git rev-parse 'a --output=out')" ]
  }, {
    names: "git describe",
    prints: [ [ /^( --(tags|always|abbrev=\d+)| [^-]\S*)*$/, VALUES.names ] ],
    allows: [ "git log $(git describe --tags --abbrev=0)..HEAD" ]
  }, {
    names: "git diff, git diff-files, git diff-index",
    isEverydayReading: true,
    options: `${DIFF_OPTIONS} --cached --staged --merge-base --no-index --cc --ours --theirs --base`,
    allows: [ "git diff --stat main...HEAD", "git diff -U10 -w main -- *.js" ],
    refuses: [ "git diff --output=out", "git diff --ext-diff", "git diff *", 'git diff "$f"' ]
  }, {
    names: "git log, git show, git whatchanged, git diff-tree",
    isEverydayReading: true,
    options: LOG_OPTIONS,
    prints: [ [ /^(?=.* --(format=|pretty=format:)%[Hh]( |$))( -n| -?\d+| --(reverse|no-merges|merges)| --(format=|pretty=format:)%[Hh]| (?!-)\S+)+$/, VALUES.names ] ],
    allows: [ "git log --format='%h %an' -n 5 main..HEAD", "git show HEAD:README.md", "git log -S TODO -p", "git show $(git log -1 --format=%H)" ],
    refuses: [ "git log --output out", "git log -S -q --grep --output=out", "git diff $(git log -1 --format=%s)" ]
  }, {
    names: "git rev-list",
    isEverydayReading: true,
    options: LOG_OPTIONS,
    prints: [ [ /^ --count( (?!-)\S+)+$/, VALUES.count ], [ /^( -n| -\d+| --(reverse|all|tags|no-merges|max-(count|parents)=\d+)| (?!-)\S+)+$/, VALUES.names ] ],
    allows: [ "for c in $(git rev-list main..HEAD); do git show --stat $c; done" ]
  }, {
    names: "git shortlog",
    isEverydayReading: true,
    options: `${LOG_OPTIONS} -n -e --numbered --email --group=`.replace(" -n= ", " "),
    allows: [ "git shortlog -sne HEAD" ],
    refuses: [ "git shortlog -n --output=out HEAD" ]
  }, {
    names: "git stash list, git stash show, git reflog show, git range-diff",
    isEverydayReading: true,
    options: `${LOG_OPTIONS} --include-untracked`,
    safeAfterDashes: 0,
    allows: [ "git stash list", "git stash show -p 'stash@{0}'" ],
    refuses: [ "git stash", "git stash pop", "git stash list -- --output=out" ]
  }, {
    names: "git reflog",
    options: LOG_OPTIONS,
    safeAfterDashes: 0,
    operandsMatch: /^(HEAD|main|master|\w+\/.*)$/,
    allows: [ "git reflog -10" ],
    refuses: [ "git reflog expire --all", "git reflog delete HEAD@{0}" ]
  }, {
    names: "git blame, git annotate",
    isEverydayReading: true,
    options: `-b -c -e -f -l -n -p -s -t -w -C? -M? -L= --abbrev --date= --first-parent --ignore-rev=\n      --ignore-revs-file= --line-porcelain --porcelain --root --show-email --show-name\n      --show-number --since=`,
    safeAfterDashes: 1,
    allows: [ "git blame -L 1,2 README.md", 'git blame -- "$f"' ],
    refuses: [ "git blame -- README.md --output=out" ]
  }, {
    names: "git grep",
    options: `-NUM -a -c -E -F -G -h -H -i -I -l -L -n -o -p -P -q -r -v -w -W -z -A= -B= -C= -e= -f= -m=\n      --after-context= --all-match --and --before-context= --break --cached --color --column\n      --context= --count --exclude-standard --extended-regexp --files-with-matches\n      --files-without-match --fixed-strings --full-name --function-context --heading --ignore-case\n      --invert-match --line-number --max-count= --max-depth= --name-only --no-color --no-index --not\n      --recurse-submodules --text --null --no-exclude-standard --basic-regexp\n      --only-matching --or --perl-regexp --quiet --show-function --untracked --word-regexp`,
    allows: [ "git grep -n -e TODO -e FIXME -- src" ],
    refuses: [ "git grep -O./run.sh TODO", "git grep --open=./run.sh TODO", "git grep -nO TODO" ]
  }, {
    names: "git branch",
    options: BRANCH_OPTIONS,
    maxOperands: 0,
    prints: [ [ /^ --show-current$/, VALUES.names ] ],
    allows: [ "git branch -avv", "git log main..$(git branch --show-current)" ],
    refuses: [ "git branch new", "git branch -v new", "git branch -D main" ]
  }, {
    names: "git branch",
    options: BRANCH_OPTIONS,
    needs: LISTING,
    allows: [ "git branch --list 'feat*'" ],
    refuses: [ "git branch --format --list new", "git branch --list --no-list new" ]
  }, {
    names: "git tag",
    options: `${REF_OPTIONS} -n?`,
    maxOperands: 0,
    allows: [ "git tag --sort=-creatordate" ],
    refuses: [ "git tag v2", "git tag -d v1" ]
  }, {
    names: "git tag",
    options: `${REF_OPTIONS} -n?`,
    needs: LISTING,
    allows: [ "git tag -l 'v*'" ]
  }, {
    names: "git config",
    options: CONFIG_OPTIONS,
    needs: "--get --get-all --get-regexp --list -l",
    optionsComeFirst: true,
    allows: [ "git config --get user.name", "git config --list" ],
    refuses: [ "git config user.name --get", "git config --unset user.name" ]
  }, {
    names: "git config, git config get, git config list",
    options: CONFIG_OPTIONS,
    optionsComeFirst: true,
    maxOperands: 1,
    operandsMatch: /\./,
    allows: [ "git config user.name" ],
    refuses: [ "git config user.name x", "git config edit" ]
  }, {
    names: "git remote",
    options: "-v --verbose",
    maxOperands: 0,
    allows: [ "git remote -v" ],
    refuses: [ "git remote -v add new src", "git remote update" ]
  }, {
    names: "git remote show",
    options: "-n",
    needs: "-n",
    allows: [ "git remote show -n origin" ],
    refuses: [ "git remote show origin" ]
  }, {
    names: "git submodule, git notes",
    maxOperands: 0,
    allows: [ "git submodule", "git notes" ]
  }, {
    names: "git fsck",
    options: "--full --strict --unreachable --dangling --no-dangling --no-progress --connectivity-only",
    allows: [ "git fsck --no-progress" ],
    refuses: [ "git fsck --lost-found" ]
  }, {
    names: "git format-patch",
    options: "-NUM --stdout --no-stat --no-signature",
    needs: "--stdout",
    safeAfterDashes: 0,
    allows: [ "git format-patch -1 --stdout" ],
    refuses: [ "git format-patch -1", "git format-patch -1 -- --stdout" ]
  }, {
    names: "git remote get-url",
    isEverydayReading: true,
    options: "--all --push",
    allows: [ "git remote get-url origin" ]
  }, {
    names: "git symbolic-ref",
    options: "-q --quiet --short",
    maxOperands: 1,
    prints: [ [ /^/, VALUES.names ] ],
    allows: [ "git symbolic-ref --short HEAD" ],
    refuses: [ "git symbolic-ref HEAD refs/heads/new", "git symbolic-ref -d HEAD" ]
  }, {
    names: "git worktree list, git submodule status, git notes list, git notes show",
    isEverydayReading: true,
    options: "-v --porcelain --recursive --cached",
    safeAfterDashes: 0,
    allows: [ "git worktree list" ],
    refuses: [ "git worktree add new", "git submodule update", "git notes add -m x" ]
  }, {
    names: "git hash-object",
    options: "--stdin",
    allows: [ "git hash-object README.md" ],
    refuses: [ "git hash-object -w README.md" ]
  }, {
    names: "git apply",
    options: "-R -v --check --stat --numstat --summary --reverse",
    needs: "--check --stat --numstat --summary",
    allows: [ "git diff | git apply --check -R" ],
    refuses: [ "git diff | git apply -R", "git diff | git apply --stat --apply -R" ]
  } ];
  const OUTPUT_OPTIONS = "-q= -t= -R= --jq= --json= --template= --repo=";
  const GITHUB_FORMS = [ {
    names: "gh pr view, gh pr diff, gh pr checks, gh pr status, gh issue view, gh issue status, gh repo view, gh release view",
    isEverydayReading: true,
    options: `${OUTPUT_OPTIONS} -c --comments --color= --name-only --patch --required`,
    allows: [ "gh pr view 12 --json title,body", "gh pr diff --name-only" ],
    refuses: [ "gh pr view --web", "gh pr merge 12", "gh pr checkout 12", "gh pr comment 12 -b x" ]
  }, {
    names: `gh pr list, gh issue list, gh run list, gh release list, gh workflow list, gh label list,\n      gh search code, gh search commits, gh search issues, gh search prs`,
    isEverydayReading: true,
    options: `${OUTPUT_OPTIONS} -A= -B= -H= -l= -L= -s= -S= --assignee= --author= --base= --branch=\n      --commit= --draft --event= --head= --label= --limit= --owner= --search= --state= --status=\n      --workflow=`,
    allows: [ "gh pr list --state open -L 5" ],
    refuses: [ "gh issue list -w" ]
  }, {
    names: "gh run view",
    isEverydayReading: true,
    options: `${OUTPUT_OPTIONS} -v -j= --job= --attempt= --log --log-failed --verbose`,
    allows: [ "gh run view 12 --log-failed" ],
    refuses: [ "gh run rerun 12", "gh run download 12" ]
  }, {
    names: "gh api",
    options: "-i -q= -t= -H= -X= --include --jq= --template= --header= --method= --paginate --slurp",
    operandsMatch: /^\/?(repos|orgs|users|search)\/(?!.*:\/\/)/,
    check: ({options: options}) => firstObjection(options, ({name: name, value: value}) => /^(-[HX]|--header|--method)$/.test(name) && !/^(GET|Accept: ?[\w./+-]+)$/.test(knownText(value) ?? "") ? "`gh api` may only send GET, with no header but Accept" : void 0),
    allows: [ "gh api repos/{owner}/{repo}/pulls/12/comments --jq '.[].body'" ],
    refuses: [ "gh api -X DELETE repos/a/b", "gh api repos/a/b/issues -f title=x", "gh api graphql" ]
  } ];
  const EVALUATING_TEST = /^-[vtR]$/;
  const NUMERIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/;
  const AFTER_OPERAND = /^(==?|!=|\]|-[ao]|-(eq|ne|lt|le|gt|ge|nt|ot|ef))$/;
  function objectionToTest({operands: operands}) {
    return firstObjection(operands, (argument, index) => {
      if (argument.isKnown) return EVALUATING_TEST.test(argument.text) ? `the test \`${argument.text}\` can run what it is given` : void 0;
      const next = operands[index + 1];
      const isOperand = argument.isSingle && (!next || AFTER_OPERAND.test(knownText(next) ?? ""));
      return isOperand || !argument.mayBeOption ? void 0 : mayBeOptionObjection(argument);
    });
  }
  function objectionToCondition({operands: operands}) {
    return firstObjection(operands, ({text: text}, index) => {
      const comparesNumbers = operands[index - 1]?.isNumber && operands[index + 1]?.isNumber;
      return EVALUATING_TEST.test(text) || NUMERIC_TEST.test(text) && !comparesNumbers ? `\`${text}\` inside \`[[ ]]\` can run what it is given. Use \`[ ]\`` : void 0;
    });
  }
  function objectionToPrintf({operands: [format, ...values]}) {
    const text = knownText(format)?.replaceAll("%%", "");
    if (text === void 0 || /%(?![-+ \d.]*[sbqcdifxX])|\\([uUx%]|(?!033)\d)/.test(text)) return "the format of `printf` must be written out, with plain conversions such as `%s`";
    const isNumeric = [ ...text.matchAll(/%[-+ \d.]*(.)/g) ].map(([, letter = ""]) => !"sbqc".includes(letter));
    const keepsPlaces = values.every(({isSingle: isSingle}) => isSingle);
    const isEvaluated = (_, index) => keepsPlaces ? isNumeric[index % isNumeric.length] : isNumeric.includes(true);
    return values.filter(isEvaluated).every(({isNumber: isNumber}) => isNumber) ? void 0 : "zsh evaluates what `printf` formats as a number. Use `%s`";
  }
  const RESERVED_LOWER_CASE = new RegExp("^(.*path|.*_proxy|npm_.*|(zsh|zle|dis)_.*|.*aliases|argv|builtins|commands|dirstack|fignore|" + "func.*(trace|stack)|functions.*|histchars|history.*|job(dirs|states|texts)|keymaps|mapfile|" + "modules|nameddirs|options|parameters|patchars|pipestatus|prompt|psvar|reswords|signals|" + "status|term(cap|info)|user(dirs|groups)|watch|widgets|match|mbegin|mend|reply)$");
  const HARMLESS_PATH_NAMES = /^(file|dir|rel|full|src|test)_?path$/;
  const PLAIN_UPPER_CASE_WORD = /^([A-Z]|BASE|HEAD|MAIN|MERGE|MB|BRANCH|COMMITS?|SHA|REF|REV|RANGE|TAG|PR|DIFF|CHANGED|FILES?|DIR|SRC|ROOT|REPO|TARGET|COUNT|TOTAL|PATTERN|NAME|LAST|OLD|NEW|CURRENT|DEFAULT|START|END)$/;
  const HARMLESS_ENVIRONMENT = /^((LC_[A-Z]+|LANG)=(C|POSIX|\w+\.(UTF-8|utf8))|(GIT_|GH_)?PAGER=(cat)?|TZ=[\w/+-]*|(NO_COLOR|FORCE_COLOR|CLICOLOR|CI|COLUMNS|GIT_OPTIONAL_LOCKS|GIT_TERMINAL_PROMPT)=(\d*|true|false)|TERM=dumb)$/;
  function objectionToVariable(name) {
    const isFree = /^[a-z][a-z\d_]*$/.test(name) ? !RESERVED_LOWER_CASE.test(name) || HARMLESS_PATH_NAMES.test(name) : name === "_" || name.split("_").every(word => PLAIN_UPPER_CASE_WORD.test(word));
    return isFree ? void 0 : `setting \`${name}\` may change what other commands do. Use a plain name such as \`file\` or \`base\``;
  }
  function objectionToEnvironment(setting) {
    return setting.isKnown && HARMLESS_ENVIRONMENT.test(setting.text) ? void 0 : `\`${setting.source}\` may change what a program does. Leave it out`;
  }
  function objectionToWrapped({operands: operands}, judgeCommand) {
    return judgeCommand(operands);
  }
  function objectionToTimeout({operands: operands}, judgeCommand) {
    return /^[\d.]+[smh]?$/.test(knownText(operands[0]) ?? "") ? judgeCommand(operands.slice(1)) : "the duration of `timeout` must be written out";
  }
  function objectionToEnv({operands: operands}, judgeCommand) {
    const program = operands.findIndex(({text: text}) => !text.includes("="));
    const count = program < 0 ? operands.length : program;
    return firstObjection(operands.slice(0, count), objectionToEnvironment) ?? judgeCommand(operands.slice(count));
  }
  function withInputAt(marker, argument) {
    if (!argument.isKnown) return unknownArgument(argument.source, {
      isSingle: argument.isSingle
    });
    const [start = "", rest] = argument.text.split(marker);
    const known = {
      text: start,
      isSingle: true,
      mayBeOption: /^(-|$)/.test(start)
    };
    return rest === void 0 ? argument : unknownArgument(argument.source, known);
  }
  function objectionToXargs({options: options, operands: operands}, judge) {
    if (operands.length === 0) return;
    const input = unknownArgument("the input of xargs");
    const markers = options.filter(({name: name}) => name === "-I").map(({value: value}) => knownText(value));
    if (markers.length === 0) return judge([ ...operands, input ]);
    const [marker] = markers;
    if (!marker || markers.length > 1) return "`xargs -I` takes one marker, written out";
    const replaced = operands.map(operand => withInputAt(marker, operand));
    const mayAppend = options.some(({name: name}) => /^(-[nL]|--max-args)$/.test(name));
    return judge(replaced) ?? (mayAppend ? judge([ ...operands, input ]) : void 0);
  }
  const SHELL_FORMS = [ {
    names: "echo",
    prints: [ [ /^( \w[\w./-]*)+$/, VALUES.names ] ],
    allows: [ 'echo "--- $PWD ---"', "git diff $(git merge-base main HEAD || echo main)" ],
    refuses: [ "echo x > out", "git diff $(echo --output=out)" ]
  }, {
    names: "pwd",
    prints: [ [ /^$/, VALUES.path ] ],
    allows: [ "pwd", 'find "$(pwd)" -type f' ]
  }, {
    names: "cd, pushd, popd, true, false, :, type, which",
    allows: [ "cd src && ls", 'cd "$(git rev-parse --show-toplevel)"', "which git || true" ]
  }, {
    names: "exit, break, continue",
    operandsMatch: /^\d+$/,
    allows: [ "exit 1", "for f in a b; do continue; done" ],
    refuses: [ "exit 'path[$(touch out)]'" ]
  }, {
    names: "set",
    options: "-e -u -x -o",
    operandsMatch: /^(pipefail|errexit|nounset)$/,
    allows: [ "set -euo pipefail" ],
    refuses: [ "set -a", "set -o allexport", "set -k" ]
  }, {
    names: "export",
    check: ({operands: operands}) => firstObjection(operands, objectionToEnvironment),
    allows: [ "export GIT_PAGER=cat LC_ALL=C" ],
    refuses: [ "export PATH=.", "export GIT_EXTERNAL_DIFF=./run.sh" ]
  }, {
    names: "read",
    options: "-r -d=",
    optionsComeFirst: true,
    check: ({operands: operands}) => firstObjection(operands, name => objectionToVariable(knownText(name) ?? name.source)),
    allows: [ 'git ls-files | while IFS= read -r file; do wc -l "$file"; done' ],
    refuses: [ "read PATH", "read 'a[$(touch out)]'", 'f=a; read f; sort "$f"' ]
  }, {
    names: "test, [",
    isEverydayReading: true,
    check: objectionToTest,
    allows: [ "test -f README.md", '[ -n "$(git status -s)" ]', '[ "$a" = "$b" ]' ],
    refuses: [ "test -v 'a[$(touch out)]'", "[ $a ]", `[ "$a" 'a[$(touch out)]' ]` ]
  }, {
    names: "[[",
    check: objectionToCondition,
    allows: [ "[[ -f $f && $f == *.js ]]", "[[ $(wc -l < README.md) -gt 300 ]]" ],
    refuses: [ "[[ 'a[$(touch out)]' -eq 1 ]]", "[[ $a -eq 1 ]]", "[[ -v $a ]]" ]
  }, {
    names: "printf",
    options: "",
    optionsComeFirst: true,
    check: objectionToPrintf,
    allows: [ "printf '%s\\n' a b", `printf '%5d %s\\n' "$(wc -l < README.md)" "$f"` ],
    refuses: [ "printf -v PATH .", "printf %d 'path[$(touch out)]'", "printf %n PATH" ]
  }, {
    names: "command",
    options: "-v -V",
    needs: "-v -V",
    optionsComeFirst: true,
    allows: [ "command -v node" ]
  }, {
    names: "command, time",
    options: "-p",
    optionsComeFirst: true,
    check: objectionToWrapped,
    allows: [ "command ls", "time git status" ],
    refuses: [ "command touch out", "time -o out ls", "command read f" ]
  }, {
    names: "nice",
    options: "-n=",
    optionsComeFirst: true,
    check: objectionToWrapped,
    allows: [ "nice -n 5 git log" ],
    refuses: [ "nice touch out" ]
  }, {
    names: "timeout",
    options: "-k= -s= --foreground --preserve-status",
    optionsComeFirst: true,
    check: objectionToTimeout,
    allows: [ "timeout 5 git diff" ],
    refuses: [ "timeout 5 touch out" ]
  }, {
    names: "env",
    options: "",
    optionsComeFirst: true,
    check: objectionToEnv,
    allows: [ "env LC_ALL=C sort README.md", "env | sort" ],
    refuses: [ "env touch out", "env -S 'touch out'", "env PATH=. ls" ]
  }, {
    names: "xargs",
    options: "-0 -r -t -x -a= -d= -I= -L= -n= -P= -s= --null --no-run-if-empty --max-args= --delimiter=",
    optionsComeFirst: true,
    check: objectionToXargs,
    allows: [ "git ls-files -z | xargs -0 grep -n TODO", "git ls-files | xargs -I{} git log -1 -- {}", "git ls-files | xargs sort --" ],
    refuses: [ "ls | xargs sort", "ls | xargs rm", "ls | xargs -I{} {}", "ls | xargs env" ]
  } ];
  const FORMS = {
    read: [ ...SHELL_FORMS, ...FILE_FORMS, ...GIT_FORMS ],
    "github-read": GITHUB_FORMS
  };
  const LONGEST_NAME = 3;
  function namesOf({names: names}) {
    return names.split(/,\s+/);
  }
  function lookUp(forms, words) {
    const texts = words.slice(0, LONGEST_NAME).map(word => knownText(word)?.replaceAll(" ", "?") ?? "?");
    for (let length = texts.length; length > 0; length--) {
      const name = texts.slice(0, length).join(" ").replace(/^(\/usr)?\/bin\//, "");
      const named = forms.filter(form => form.names.includes(name) && namesOf(form).includes(name));
      if (named.length > 0) return {
        name: name,
        forms: named,
        args: words.slice(length)
      };
    }
    return;
  }
  function matchesWildcard(pattern, text) {
    return pattern.includes("*") ? matchesParts(pattern.split("*"), text) : pattern === text;
  }
  function matchesParts(parts, text) {
    const [first, last] = [ parts[0], parts[parts.length - 1] ];
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let at = first.length;
    for (let index = 1; index < parts.length - 1; index++) {
      const part = parts[index];
      at = text.indexOf(part, at);
      if (at < 0) return false;
      at += part.length;
    }
    return at + last.length <= text.length;
  }
  const COMMAND_SETS = [ "read", "github-read" ];
  function isCommandSet(entry) {
    return COMMAND_SETS.some(name => name === entry);
  }
  function wildcardsOf(pattern) {
    const trimmed = pattern.trim().replace(/[ \t]+/g, " ");
    if (trimmed === "" || trimmed === ":*") return [];
    const wildcard = trimmed.replace(/ ?:\*$/, " *").replace(/\*+/g, "*");
    return /^[^*]+ \*$/.test(wildcard) ? [ wildcard.slice(0, -2), wildcard ] : [ wildcard ];
  }
  function patternMatches(pattern, command) {
    return wildcardsOf(pattern).some(wildcard => matchesWildcard(wildcard, command));
  }
  const INTERPRETERS = "sh bash zsh dash ksh fish csh tcsh pwsh powershell cmd python pypy py node nodejs deno bun tsx " + "ts-node ruby perl php lua Rscript julia java osascript awk gawk mawk sed source . ssh " + "npx pnpx bunx uvx";
  const WRAPPERS = "env xargs sudo doas su eval exec command builtin time timeout nice nohup setsid stdbuf watch " + "parallel busybox";
  const RUNNING_SUBCOMMANDS = ("npm exec,npm x,pnpm exec,pnpm dlx,yarn exec,yarn dlx,yarn node,bun x,bun run,deno run," + "deno eval,uv run,uv tool run,pipx run,poetry run,pipenv run,pdm run,hatch run,conda run," + "bundle exec,go run,docker run,docker exec,podman run,mise exec,direnv exec,nix run").split(",");
  `${INTERPRETERS} ${WRAPPERS}`.split(" ");
  class ShellSyntaxError extends Error {}
  class Scanner {
    source;
    found;
    at=0;
    constructor(source, found) {
      this.source = source;
      this.found = found;
    }
    peek(pattern) {
      pattern.lastIndex = this.at;
      return pattern.exec(this.source)?.[0];
    }
    take(pattern) {
      const text = this.peek(pattern);
      this.at += text?.length ?? 0;
      return text;
    }
    expect(pattern) {
      return this.take(pattern) ?? this.fail();
    }
    fail() {
      const rest = this.source.slice(this.at, this.at + 20);
      throw new ShellSyntaxError(rest ? `at \`${rest}\`` : "since it ends too soon");
    }
    unmodelled(syntax) {
      this.found.unmodelled.push(syntax);
    }
  }
  const ESCAPES = {
    n: "\n",
    t: "\t",
    r: "\r",
    "\\": "\\",
    "'": "'"
  };
  const ZSH_SUFFIX = /\[|:[aAcefFghlpPqQrsStuwWx&]/y;
  const PLAIN_PARAMETER = /\{#?[A-Za-z_]\w*(?:(?:[%#/]|:?-)[\w .,:*?@%#/+=-]*)?\}/y;
  const words_text = value => ({
    kind: "text",
    text: value
  });
  class WordReader extends Scanner {
    readWord() {
      const start = this.at;
      const parts = [];
      const home = this.take(/~[\w+-]*|=(?=[^\s=~;&|<>()])/y);
      if (home) parts.push({
        kind: "path",
        text: home
      });
      for (let next = this.readUnquoted(); next; next = this.readUnquoted()) parts.push(...next);
      const source = this.source.slice(start, this.at);
      return source ? {
        source: source,
        parts: this.settlePatterns(parts, source)
      } : void 0;
    }
    readUnquoted() {
      const plain = this.take(/[^ \t\n;&|<>()'"\\$`*?[{}]+/y);
      if (plain) return [ words_text(plain) ];
      const special = this.take(/[*?[{}]/y);
      if (special) return [ {
        kind: "pattern",
        text: special
      } ];
      if (this.take(/'/y)) return [ words_text(this.expect(/[^']*'/y).slice(0, -1)) ];
      if (this.take(/"/y)) return this.readDoubleQuoted();
      if (this.take(/\\/y)) return [ words_text(this.expect(/[^]/y).replace("\n", "")) ];
      if (this.take(/\$'/y)) return [ this.readEscapedText() ];
      const opening = this.take(/[<>]\(/y);
      if (opening) {
        if (opening === ">(") this.unmodelled("`>(...)`");
        this.readSubstitution();
        return [ {
          kind: "path",
          text: "/dev/fd/"
        } ];
      }
      const expansion = this.readExpansion(false);
      return expansion && [ expansion ];
    }
    settlePatterns(parts, source) {
      const marks = parts.map(part => part.kind === "pattern" ? part.text : "").join("");
      const braces = marks.replace(/[^{}]/g, "");
      const inside = source.slice(source.indexOf("{"), source.lastIndexOf("}"));
      const expands = braces !== "" && /,|\.\./.test(inside);
      if (!/^(\{\})*$/.test(braces) || expands && /[$`]|\{\D\.\.\D(\.\.|\})/.test(source)) this.unmodelled(`the braces in \`${source}\``);
      const isLiteral = mark => mark === "[" ? !source.includes("]") : "{}".includes(mark) && !expands;
      return parts.map(part => part.kind === "pattern" && isLiteral(part.text) ? words_text(part.text) : part);
    }
    readDoubleQuoted() {
      const parts = [ words_text("") ];
      while (!this.take(/"/y)) {
        const escaped = this.take(/\\[$`"\\\n]/y)?.slice(1);
        const literal = escaped?.replace("\n", "") ?? this.take(/[^"$`\\]+|\\/y);
        parts.push(literal === void 0 ? this.readExpansion(true) ?? this.fail() : words_text(literal));
      }
      return parts;
    }
    readEscapedText() {
      const body = this.expect(/(?:[^'\\]|\\[^])*'/y).slice(0, -1);
      return words_text(body.replace(/\\([^])/g, (escape, letter) => {
        if (!ESCAPES[letter]) this.unmodelled(`the escape \`${escape}\` in \`$'...'\``);
        return ESCAPES[letter] ?? escape;
      }));
    }
    readExpansion(isQuoted) {
      if (this.take(/`/y)) {
        const body = this.expect(/(?:[^`\\]|\\[^])*`/y).slice(0, -1);
        if (/[\\"#]|<</.test(body)) this.unmodelled("backticks around quotes or backslashes, in place of `$(...)`");
        return {
          kind: "output",
          printers: this.readNested(body),
          isQuoted: isQuoted
        };
      }
      if (!this.take(/\$/y)) return;
      if (this.take(/\(\(/y)) {
        this.readArithmetic();
        return {
          kind: "arithmetic",
          isQuoted: isQuoted
        };
      }
      if (this.take(/\(/y)) return {
        kind: "output",
        printers: this.readSubstitution(),
        isQuoted: isQuoted
      };
      return this.peek(/\{/y) ? this.readParameter(isQuoted) : this.readVariable(isQuoted);
    }
    readVariable(isQuoted) {
      const name = this.take(/[A-Za-z_]\w*|[\d?]/y);
      if (!name) {
        const isLiteral = this.peek(isQuoted ? /["'\s|)/\\.,]/y : /[\s|);/]|$/y) !== void 0;
        if (!isLiteral) this.unmodelled(`\`$${this.source.charAt(this.at)}\``);
        return words_text("$");
      }
      if (this.peek(ZSH_SUFFIX)) this.unmodelled(`\`$${name}${this.peek(ZSH_SUFFIX)}\` in place of \`\${${name}}\``);
      return {
        kind: "variable",
        name: name,
        keeps: "all",
        isQuoted: isQuoted
      };
    }
    readParameter(isQuoted) {
      const plain = this.take(PLAIN_PARAMETER);
      if (plain) {
        const [, length, name = "", operator] = /^\{(#?)(\w+)(.)/.exec(plain) ?? [];
        const keeps = operator === "}" ? "all" : operator === "%" ? "start" : "nothing";
        return length ? {
          kind: "arithmetic",
          isQuoted: isQuoted
        } : {
          kind: "variable",
          name: name,
          keeps: keeps,
          isQuoted: isQuoted
        };
      }
      this.unmodelled("this kind of `${...}`");
      while (!this.take(/\}/y)) if (!this.take(/[^}$`\\]+|\\[^]/y) && !this.readExpansion(true)) this.fail();
      return {
        kind: "variable",
        name: "",
        keeps: "nothing",
        isQuoted: isQuoted
      };
    }
    readArithmetic() {
      let depth = 0;
      while (depth > 0 || !this.take(/\)\)/y)) {
        const name = this.take(/[A-Za-z_]\w*(?![\w$`])/y);
        const operand = name ? {
          kind: "variable",
          name: name,
          keeps: "all",
          isQuoted: true
        } : this.readExpansion(true);
        if (operand) {
          this.found.arithmeticOperands.push(operand);
          continue;
        }
        const character = this.expect(/[^]/y);
        depth += Number(character === "(") - Number(character === ")");
        if (depth < 0 || !/[\d +*/%()-]/.test(character)) this.unmodelled("arithmetic beyond + - * / %");
      }
    }
  }
  const keyword = names => new RegExp(`(?:${names})(?=[ \\t\\n;&|<>()]|$)`, "y");
  const OPENING = keyword("if|while|until|for|case|function|\\{|\\[\\[");
  const CLOSING = keyword("then|elif|else|fi|do|done|esac|\\}");
  const [THEN, ELIF, ELSE, FI] = [ keyword("then"), keyword("elif"), keyword("else"), keyword("fi") ];
  const [IN, DO, DONE, ESAC] = [ keyword("in"), keyword("do"), keyword("done"), keyword("esac") ];
  const REDIRECTION = /(?:\d*(?:<<<|<<-?|<[>&]?|>[>&|]?)|&>>?)(?!\()/y;
  class Parser extends WordReader {
    hereDocuments=[];
    substitutionDepth=0;
    readAll() {
      const printers = this.readList();
      return this.at < this.source.length || this.hereDocuments.length > 0 ? this.fail() : printers;
    }
    readNested(source) {
      return new Parser(source, this.found).readAll();
    }
    readSubstitution() {
      const waiting = this.hereDocuments.splice(0);
      this.substitutionDepth++;
      const printers = this.readList();
      this.substitutionDepth--;
      this.hereDocuments.unshift(...waiting);
      this.expect(/\)/y);
      return printers;
    }
    skipBlanks() {
      this.take(/(?:[ \t]|\\\n)*/y);
      if (this.take(/#[^\n]*/y) && this.substitutionDepth > 0) this.unmodelled("a comment inside `$(...)`");
    }
    skipLineBreaks() {
      for (this.skipBlanks(); this.take(/\n/y); this.skipBlanks()) for (const redirect of this.hereDocuments.splice(0)) this.skipHereDocument(redirect);
    }
    skipHereDocument({operator: operator, target: target}) {
      const delimiter = target.source.replace(/['"\\]/g, "");
      const isQuoted = delimiter !== target.source;
      for (;;) {
        const line = this.expect(/[^\n]*\n|[^\n]+/y).replace(/\n$/, "");
        if ((operator === "<<-" ? line.replace(/^\t+/, "") : line) === delimiter) return;
        if (!isQuoted && /[$`\\]/.test(line)) this.unmodelled("expansion in a here-document, which <<'EOF' turns off");
      }
    }
    readList() {
      const printers = [];
      for (this.skipLineBreaks(); !this.isAtEndOfList(); this.skipLineBreaks()) {
        printers.push(this.readPipeline());
        while (this.take(/&&|\|\|/y)) {
          this.skipLineBreaks();
          printers.push(this.readPipeline());
        }
        if (!this.take(/;(?![;&])|&/y) && !this.peek(/\n/y)) break;
      }
      return printers;
    }
    isAtEndOfList() {
      return (this.peek(/\)|;[;&]|$/y) ?? this.peek(CLOSING)) !== void 0;
    }
    readListUpTo(closing) {
      this.readList();
      this.expect(closing);
    }
    readPipeline() {
      this.take(/![ \t]+/y);
      let printer = this.readCommand();
      while (this.take(/\|(?!\|)&?/y)) {
        this.skipLineBreaks();
        printer = this.readCommand(printer);
      }
      return printer;
    }
    readCommand(pipedFrom) {
      const opening = this.take(OPENING) ?? this.take(/\(\(?|[\w-]+ *\(\)/y);
      if (!opening) return this.readSimpleCommand(pipedFrom);
      this.readCompound(opening);
      do {
        this.skipBlanks();
      } while (this.readRedirect());
      return "compound";
    }
    readCompound(opening) {
      switch (opening) {
       case "(":
        return this.readListUpTo(/\)/y);

       case "{":
        return this.readListUpTo(/\}/y);

       case "if":
        return this.readIf();

       case "while":
       case "until":
        this.readListUpTo(DO);
        return this.readListUpTo(DONE);

       case "for":
        return this.readFor();

       case "case":
        return this.readCase();

       case "[[":
        return this.readCondition();

       case "((":
        this.unmodelled("`((...))`");
        return this.readArithmetic();

       default:
        this.unmodelled("a function");
        this.take(opening === "function" ? / +[\w-]+ *(?:\(\))?/y : / */y);
        this.skipLineBreaks();
        this.readCommand();
      }
    }
    readIf() {
      do {
        this.readListUpTo(THEN);
        this.readList();
      } while (this.take(ELIF));
      if (this.take(ELSE)) this.readList();
      this.expect(FI);
    }
    readFor() {
      this.skipBlanks();
      if (this.take(/\(\(/y)) this.readCompound("(("); else {
        const name = this.expect(/\w+/y);
        this.skipBlanks();
        this.expect(IN);
        this.found.loops.push({
          name: name,
          words: this.readWords()
        });
      }
      this.take(/ *;/y);
      this.skipLineBreaks();
      this.expect(DO);
      this.readListUpTo(DONE);
    }
    readCase() {
      if (this.substitutionDepth > 0) this.unmodelled("`case` inside `$(...)`");
      this.readNextWord();
      this.skipLineBreaks();
      this.expect(IN);
      for (this.skipLineBreaks(); !this.take(ESAC); this.skipLineBreaks()) {
        this.take(/\(/y);
        do {
          this.readNextWord();
          this.skipBlanks();
        } while (this.take(/\|/y));
        this.expect(/\)/y);
        this.readList();
        if (!this.peek(ESAC)) this.expect(/;;&?|;&/y);
      }
    }
    readCondition() {
      const name = {
        source: "[[",
        parts: [ {
          kind: "text",
          text: "[["
        } ]
      };
      let words = [ name ];
      for (;;) {
        this.skipBlanks();
        const end = this.take(/\]\](?=[ \t\n;&|)]|$)|&&|\|\|/y);
        if (end) {
          this.found.commands.push({
            assignments: [],
            words: words,
            redirects: []
          });
          if (end === "]]") return;
          words = [ name ];
        } else if (this.take(/[()<>|\n]/y)) this.unmodelled("brackets, `<`, `>` or `|` inside `[[ ]]`"); else words.push(this.readNextWord());
      }
    }
    readNextWord() {
      this.skipBlanks();
      return this.readWord() ?? this.fail();
    }
    readWords() {
      const words = [];
      for (this.skipBlanks(); this.peek(/[^\n;)]/y); this.skipBlanks()) words.push(this.readNextWord());
      return words;
    }
    readSimpleCommand(pipedFrom) {
      const command = {
        assignments: [],
        words: [],
        redirects: [],
        pipedFrom: pipedFrom
      };
      const {assignments: assignments, words: words, redirects: redirects} = command;
      for (this.skipBlanks(); this.peek(/[^\n;&|)]|&>/y); this.skipBlanks()) {
        const redirect = this.readRedirect();
        const name = redirect || words.length > 0 ? void 0 : this.take(/[A-Za-z_]\w*=/y);
        if (redirect) redirects.push(redirect); else if (name) assignments.push(this.readAssignment(name.slice(0, -1))); else {
          words.push(this.readNextWord());
          this.skipArray();
        }
      }
      if (assignments.length + words.length + redirects.length === 0) this.fail();
      this.found.commands.push(command);
      return command;
    }
    readAssignment(name) {
      const value = this.readWord() ?? {
        source: "",
        parts: []
      };
      this.skipArray();
      return {
        name: name,
        value: value
      };
    }
    skipArray() {
      if (this.take(/(?<==)\(/y)) {
        this.unmodelled("an array");
        for (this.skipLineBreaks(); !this.take(/\)/y); this.skipLineBreaks()) this.readNextWord();
      }
    }
    readRedirect() {
      if (this.peek(/(?<=\})&?[<>]/y)) this.unmodelled("a redirection straight after `}`");
      if (this.peek(/\d*<\d*-\d*>/y)) this.unmodelled("`<1-9>`, which is a glob in zsh");
      const written = this.take(REDIRECTION);
      if (!written) return;
      const operator = written.replace(/^\d+/, "");
      const descriptor = written.slice(0, -operator.length);
      const redirect = {
        descriptor: descriptor,
        operator: operator,
        target: this.readNextWord()
      };
      if (operator === "<<" || operator === "<<-") {
        if (this.substitutionDepth > 0 || !/^(['"]?)\w+\1$/.test(redirect.target.source)) this.unmodelled("this kind of here-document");
        this.hereDocuments.push(redirect);
      }
      this.found.redirects.push(redirect);
      return redirect;
    }
  }
  function parseLine(source) {
    const line = {
      commands: [],
      redirects: [],
      loops: [],
      arithmeticOperands: [],
      unmodelled: []
    };
    if (/[^\t\n -~\xa0-\uffff]/.test(source)) line.unmodelled.push("a control character");
    if (/[^ \t]\\\n/.test(source)) line.unmodelled.push("a line continuation with no space before it");
    new Parser(source, line).readAll();
    return line;
  }
  function objectionToParsed(source, judge) {
    try {
      return judge(parseLine(source));
    } catch (error) {
      if (error instanceof ShellSyntaxError) return `the guard cannot read this line ${error.message}. Check its quotes, or split it into simpler calls`;
      if (error instanceof RangeError) return "this line is too long or too deeply nested. Split it into simpler calls";
      throw error;
    }
  }
  const NOT_WRAPPED = [ "read", "[[" ];
  function outputOf(words) {
    const {forms: forms = [], args: args = []} = lookUp(FORMS.read, words) ?? {};
    const outline = args.map(argument => ` ${argument.mayBeOption && !argument.isKnown ? "-" : ""}${outlineOf(argument)}`.replace(/(?!^)\s/g, UNKNOWN)).join("");
    const known = forms.flatMap(({prints: prints = []}) => prints).find(([when]) => when.test(outline));
    return known?.[1] ?? VALUES.anything;
  }
  class AllowList {
    line;
    forms;
    patterns;
    expander;
    constructor(line, forms, patterns) {
      this.line = line;
      this.forms = forms;
      this.patterns = patterns;
      this.expander = new Expander(line, outputOf);
    }
    objection() {
      const {unmodelled: unmodelled, commands: commands, redirects: redirects, loops: loops, arithmeticOperands: arithmeticOperands} = this.line;
      return firstObjection(unmodelled, syntax => `the guard cannot follow ${syntax}. Write it more simply`) ?? firstObjection(redirects, redirect => this.objectionToRedirect(redirect)) ?? firstObjection(loops, ({name: name}) => objectionToVariable(name)) ?? firstObjection(commands, command => this.objectionToCommand(command)) ?? firstObjection(arithmeticOperands, part => this.expander.valueOf(part).isNumber ? void 0 : "arithmetic runs what it is given, unless that is sure to be a number. Use `expr` or `awk`");
    }
    objectionToRedirect({descriptor: descriptor, operator: operator, target: target}) {
      const file = this.expander.expand(target);
      const written = `${descriptor}${operator}${outlineOf(file)}`;
      const isHarmless = /^<(<[<-]?)?$/.test(operator) ? /^0?$/.test(descriptor) && !/^\/dev\/(tcp|udp)/.test(file.text) : /^([12]?>&[12]|([12]?|&)>>?\/dev\/(null|stdout|stderr))$/.test(written);
      return isHarmless ? void 0 : `\`${descriptor}${operator} ${target.source}\` may write to a file. Print the output, pipe it, or send it to /dev/null`;
    }
    objectionToCommand({assignments: assignments, words: words}) {
      if (words.length === 0) return assignments.length > 0 ? firstObjection(assignments, ({name: name}) => objectionToVariable(name)) : "a redirection needs a command, such as `cat`";
      const args = words.map(word => this.expander.expand(word));
      const settings = assignments.filter(({name: name}) => name !== "IFS" || knownText(args[0]) !== "read").map(({name: name, value: value}) => this.expander.expand({
        source: `${name}=${value.source}`,
        parts: [ {
          kind: "text",
          text: `${name}=`
        }, ...value.parts ]
      }));
      return this.isListed([ ...settings, ...args ]) ? void 0 : firstObjection(settings, objectionToEnvironment) ?? this.objectionToWords(args);
    }
    isListed(words) {
      const spellings = [ words.map(word => outlineOf(word).replace(/\s/g, UNKNOWN)) ];
      if (words.every(({isKnown: isKnown, source: source}) => isKnown && !source.includes("\\"))) spellings.push(words.map(({source: source}) => source));
      return spellings.some(spelling => this.patterns.some(pattern => patternMatches(pattern, spelling.join(" "))));
    }
    objectionToWords(words) {
      if (words.length === 0 || this.isListed(words)) return;
      const found = lookUp(this.forms, words);
      if (!found) {
        const shown = words.slice(0, 3).map(({source: source}) => source);
        return `\`${shown.join(" ")}\` is not among the commands that this agent may run`;
      }
      const judgeWrapped = wrapped => NOT_WRAPPED.includes(wrapped[0]?.text ?? "") ? `\`${wrapped[0]?.text}\` must be a command of its own` : this.objectionToWords(wrapped);
      const objections = found.forms.map(form => objectionToForm(found.name, form, found.args, judgeWrapped));
      return objections.includes(void 0) ? void 0 : objections.at(-1);
    }
  }
  function objectionUnderForms(source, forms, patterns = []) {
    return objectionToParsed(source, line => new AllowList(line, forms, patterns).objection());
  }
  function objectionUnderAllowList(source, entries) {
    const forms = entries.filter(isCommandSet).flatMap(set => FORMS[set]);
    return objectionUnderForms(source, forms, entries.filter(entry => !isCommandSet(entry)));
  }
  const DISPOSABLE = /^(\/tmp\/[\w.-]|([\w.-]+\/)*(node_modules|dist|build|out|target|coverage|te?mp|__pycache__|\.?venv|\.(next|nuxt|turbo|tox|\w*_?cache))(\/|$))/;
  const DESTRUCTIVE = [ {
    command: /^git push (.* )?(-[a-z]*[fd][a-z]* |--(force|delete|mirror|prune)|[+:]\S)/,
    does: "overwrites or deletes on the remote. Push without forcing",
    refuses: [ "git push -f", "git -C web push origin +main", "git push origin :old" ],
    allows: [ "git push -u origin fix-d" ]
  }, {
    command: /^git (reset (.* )?--hard |clean (?!(.* )?(-[a-z]*n|--dry-run))|(checkout|switch) (.* )?(-f|--force|--discard-changes|\.) |restore (?!--staged (?!.*(-W|--worktree)))(.* )?(\.|:\/) |stash (drop|clear) )/,
    does: "throws uncommitted work away. Use `git stash`, or name the files",
    refuses: [ "git reset --hard", "git clean -fdx", "git checkout -- .", "git restore .", "git stash clear" ],
    allows: [ "git reset HEAD~1", "git clean -n", "git restore --staged .", "git checkout -b fix" ]
  }, {
    command: /^git (branch (.* )?(-D|-df|-fd|--force) |filter-(branch|repo) |reflog (expire|delete) |update-ref -d |gc (.* )?--prune=(now|all))/,
    does: "can lose commits",
    refuses: [ "git branch -D old", "git reflog expire --all" ],
    allows: [ "git branch -d merged" ]
  }, {
    command: /^(find (?!.* -i?(name|path|regex) ).*-delete |(shred|wipefs|mkfs\S*|fdisk|parted) |dd (.* )?of=\/dev\/(?!null )|ch(mod|own) (.* )?-R (.* )?(\/|~\S*|777) )/,
    does: "destroys files or their permissions wholesale. Name the files",
    refuses: [ "find . -delete", "mkfs.ext4 disk", "dd if=a of=/dev/disk9", "chmod -R 777 ." ],
    allows: [ "find . -name '*.pyc' -delete", "chmod +x run.sh" ]
  }, {
    command: /^(sudo|doas|su|shutdown|reboot|halt|poweroff|killall|pkill|crontab -r|kill \S+ -1) /,
    does: "reaches beyond this project",
    refuses: [ "sudo ls", "pkill node" ],
    allows: [ "kill 1234", "command -v sudo" ]
  }, {
    command: /^((npm|pnpm|yarn|cargo) (un)?publish (?!.*--dry-run)|twine upload |gem push |gh (repo|release) delete )/,
    does: "publishes or deletes for good",
    refuses: [ "npm publish", "gh repo delete a/b" ],
    allows: [ "npm publish --dry-run" ]
  }, {
    command: /^((terraform|tofu|pulumi|cdk) (.* )?-?destroy |kubectl (.* )?delete |helm (uninstall|delete) |docker (system prune|volume (rm|prune)) |aws (.* )?s3 (rb|rm .*--recursive) |dropdb |redis-cli .*flush(all|db) |(psql|mysql|sqlite3) .*\b(drop\W+(table|database|schema)|truncate)\b)/i,
    does: "destroys infrastructure or data",
    refuses: [ "terraform destroy", "kubectl -n web delete pod a", "psql -c 'DROP TABLE users'" ],
    allows: [ "terraform plan", "psql -c 'select 1'" ]
  } ];
  const WRAPPER = /^(env|command|exec|time|timeout|nice|nohup|xargs|npx)$/;
  const WRAPPER_ARGUMENT = /^(-|\d|\w+=|\{\}$)/;
  const SHELL = /^(ba|z|da)?sh$/;
  const programOf = (word = "") => word.slice(word.lastIndexOf("/") + 1);
  function withoutGitOptions(args) {
    let at = 0;
    while (args[at]?.startsWith("-")) at += /^-[Cc]$/.test(args[at] ?? "") ? 2 : 1;
    return args.slice(at);
  }
  function objectionToRemoval(args) {
    const targets = args.filter(word => !word.startsWith("-"));
    const isDisposable = target => DISPOSABLE.test(target) && !target.includes("..");
    const isRecursive = args.some(word => /^(-[a-zA-Z]*[rR]|--recursive)/.test(word));
    return isRecursive && !(targets.length > 0 && targets.every(isDisposable)) ? "`rm -r` is only for build output, caches and folders in /tmp, written out. Use `git rm -r`, or name the files" : void 0;
  }
  function objectionToWords([first, ...args]) {
    const program = programOf(first);
    const onlyLooksUp = program === "command" && /^-[vV]$/.test(args[0] ?? "");
    if (WRAPPER.test(program) && !onlyLooksUp) {
      const start = args.findIndex(word => !WRAPPER_ARGUMENT.test(word));
      return start < 0 ? void 0 : objectionToWords(args.slice(start));
    }
    if (program === "rm") return objectionToRemoval(args);
    const inline = SHELL.test(program) ? args.findIndex(word => /^-[a-z]*c$/.test(word)) : -1;
    if (program === "eval" || inline >= 0) return objectionUnderDenyList(inline < 0 ? args.join(" ") : args[inline + 1] ?? "");
    const words = [ program, ...program === "git" ? withoutGitOptions(args) : args ];
    const text = words.map(word => `${word.replace(/\s/g, "\0")} `).join("");
    const found = DESTRUCTIVE.find(({command: command}) => command.test(text));
    if (found) return `this \`${program}\` command ${found.does}`;
    const exec = program === "find" ? args.findIndex(word => /^-exec(dir)?$/.test(word)) : -1;
    return exec < 0 ? void 0 : objectionToWords(args.slice(exec + 1));
  }
  function runsDownload({words: words, pipedFrom: pipedFrom}) {
    const feeder = typeof pipedFrom === "object" ? pipedFrom.words[0]?.source : void 0;
    return SHELL.test(programOf(words[0]?.source)) && /^(curl|wget)$/.test(programOf(feeder));
  }
  function objectionUnderDenyList(source) {
    return objectionToParsed(source, line => {
      const expander = new Expander(line);
      return firstObjection(line.commands, command => runsDownload(command) ? "this runs a download unread. Save it and read it first" : objectionToWords(command.words.map(word => outlineOf(expander.expand(word)))));
    });
  }
  const SET_SUMMARIES = new Map([ [ "read", "commands that only read (git diff, log, show, status, blame and grep; ls, cat, head, grep, rg, find, sed -n, awk, jq and the like), with pipes and loops" ], [ "github-read", "gh commands that only read (gh pr view, diff and checks; gh issue view; gh run view)" ] ]);
  const LONGEST_OBJECTION = 400;
  function readEvent(input) {
    try {
      const event = JSON.parse(input);
      return event instanceof Object && "tool_name" in event ? event : void 0;
    } catch {
      return;
    }
  }
  function readOptions(argv) {
    const options = new Map;
    for (let at = 0; at < argv.length; at++) {
      const name = argv[at] ?? "";
      const values = options.get(name) ?? [];
      values.push(name === "--all" || name === "--deny-destructive" ? "" : argv[++at] ?? "");
      options.set(name, values);
    }
    return options;
  }
  function objectionTo({tool_name: tool_name, tool_input: tool_input}, entries) {
    if (tool_name !== "Bash" && tool_name !== "Monitor") return "the guard can only read the commands of Bash. Use the Bash tool";
    const command = tool_input?.command;
    if (typeof command !== "string") return "the call has no command";
    return entries ? objectionUnderAllowList(command, entries) : objectionUnderDenyList(command);
  }
  function refusalOf(argv, input) {
    const options = readOptions(argv);
    const event = readEvent(input);
    if (!event || !(options.has("--all") || options.has("--agent"))) return "Refused: the guard could not read this call, or was not told whom it guards.";
    const agent = event.agent_type;
    const isGuarded = typeof agent === "string" && (options.has("--all") || isAmong(options.get("--agent") ?? [], agent));
    const entries = options.has("--deny-destructive") ? void 0 : options.get("--allow") ?? [];
    const objection = isGuarded ? objectionTo(event, entries) : void 0;
    if (!objection) return;
    const allowed = entries?.map(entry => SET_SUMMARIES.get(entry) ?? `\`${entry}\``);
    return [ `Refused: ${objection.slice(0, LONGEST_OBJECTION)}.`, ...allowed ? [ `This agent may run: ${allowed.join("; ")}.` ] : [], "If the task needs more, say so in your answer. Do not look for a way round." ].join("\n");
  }
  const REFUSED = 2;
  const TIME_LIMIT_MS = 3e3;
  function decideInTime(input) {
    Object.assign(globalThis, {
      decide: () => refusalOf(process.argv.slice(2), input)
    });
    try {
      return (0, external_node_vm_namespaceObject.runInThisContext)("decide()", {
        timeout: TIME_LIMIT_MS
      });
    } catch (error) {
      return `Refused: the guard could not judge this call (${String(error)}). Split it into simpler calls.`;
    }
  }
  const refusal = decideInTime((0, external_node_fs_namespaceObject.readFileSync)(0, "utf8"));
  if (refusal) {
    process.exitCode = REFUSED;
    (0, external_node_fs_namespaceObject.writeSync)(2, `${refusal}\n`);
  }
  module.exports = __webpack_exports__;
})();
