<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>more answers than cases, by {count}</source>
        <translation>答案比数据的组数多 {count} 个</translation>
    </message>
    <message>
        <source>fewer answers than cases, by {count}</source>
        <translation>答案比数据的组数少 {count} 个</translation>
    </message>
    <message>
        <source>it has more lines than the limit of {maximum}</source>
        <translation>行数超过上限 {maximum}</translation>
    </message>
    <message>
        <source>lines skipped as not answers: {count}</source>
        <translation>跳过了 {count} 行不是答案的内容</translation>
    </message>
    <message>
        <source>The spacing differs, at character {position}.</source>
        <translation>第 {position} 个字符处的空格不一致。</translation>
    </message>
    <message>
        <source>Character {position} is {code}, which cannot be seen.</source>
        <translation>第 {position} 个字符是看不见的 {code}。</translation>
    </message>
    <message>
        <source>Character {position} is {actual} ({code}), which only looks like {expected}.</source>
        <translation>第 {position} 个字符是 {actual}（{code}），只是看起来像 {expected}。</translation>
    </message>
    <message>
        <source>it has more cases than the limit of {maximum}</source>
        <translation>数据组数超过上限 {maximum}</translation>
    </message>
    <message>
        <source>{error} (if the first number is a count of the cases, remove it)</source>
        <translation>{error}（如果第一个数是数据组数，请删去它）</translation>
    </message>
    <message>
        <source>has {numbers}, but a case starts with “{header}” on a line of its own</source>
        <translation>有 {numbers}，但每组数据应以单独一行的“{header}”开头</translation>
    </message>
    <message>
        <source>1 number</source>
        <translation>1 个数</translation>
    </message>
    <message>
        <source>{count} numbers</source>
        <translation>{count} 个数</translation>
    </message>
    <message>
        <source>says that {error}</source>
        <translation>有误：{error}</translation>
    </message>
    <message>
        <source>{error}. If the 0 on line {line} is the last value, add another 0 to end the file</source>
        <translation>{error}。如果第 {line} 行的 0 是最后一个值，请再加一个 0 来结束文件</translation>
    </message>
    <message>
        <source>says that N is {size}, but no values of {name} follow</source>
        <translation>给出 N 为 {size}，但后面没有 {name} 的值</translation>
    </message>
    <message>
        <source>starts a list of {count} values of {name}, but N is {size}</source>
        <translation>起共有 {count} 个 {name} 值，但 N 为 {size}</translation>
    </message>
    <message>
        <source>has 1 value of {name}, but N is {size}</source>
        <translation>有 1 个 {name} 值，但 N 为 {size}</translation>
    </message>
    <message>
        <source>has {count} values of {name}, but N is {size}</source>
        <translation>有 {count} 个 {name} 值，但 N 为 {size}</translation>
    </message>
    <message>
        <source>there are more values than the limit of {maximum}</source>
        <translation>数值个数超过上限 {maximum}</translation>
    </message>
    <message>
        <source>{name} must be a whole number</source>
        <translation>{name} 必须是整数</translation>
    </message>
    <message>
        <source>{name} may have 18 digits at most</source>
        <translation>{name} 最多 18 位</translation>
    </message>
    <message>
        <source>it has no cases</source>
        <translation>其中没有数据</translation>
    </message>
    <message>
        <source>skipped line {line} onward, after the end of the cases</source>
        <translation>数据已结束，跳过了第 {line} 行及以后的内容</translation>
    </message>
    <message>
        <source>skipped line {line}, a title</source>
        <translation>跳过了第 {line} 行的标题</translation>
    </message>
    <message>
        <source>has “{token}”, which could be one number or several: write it without commas</source>
        <translation>的“{token}”既可能是一个数，也可能是几个数：请去掉逗号</translation>
    </message>
    <message>
        <source>has {numbers}, which fit more than one puzzle</source>
        <translation>有 {numbers}，不止一道题能对上</translation>
    </message>
    <message>
        <source>{error}. Save the file as UTF-8</source>
        <translation>{error}。请把文件另存为 UTF-8 编码</translation>
    </message>
    <message>
        <source>has {numbers}, which are not whole cases of any puzzle</source>
        <translation>有 {numbers}，凑不成任何一道题的完整数据</translation>
    </message>
    <message>
        <source>has {numbers}, which fit a puzzle only with a start or a goal above N</source>
        <translation>有{numbers}，只有在起点或终点大于 N 时才符合一道题</translation>
    </message>
    <message>
        <source>“{token}” is too long: a number may have 18 digits at most</source>
        <translation>“{token}”太长：一个数最多 18 位</translation>
    </message>
    <message>
        <source>“{token}” is not a whole number, 0 or more</source>
        <translation>“{token}”不是非负整数</translation>
    </message>
    <message>
        <source>line {line}: {error}</source>
        <translation>第 {line} 行：{error}</translation>
    </message>
    <message>
        <source>line {line} {error}</source>
        <translation>第 {line} 行{error}</translation>
    </message>
    <message>
        <source>it is over the limit of {maximum} MiB</source>
        <translation>大小超过上限 {maximum} MiB</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>{file}: there is no such file</source>
        <translation>{file}：文件不存在</translation>
    </message>
    <message>
        <source>{file}: it cannot be read ({reason})</source>
        <translation>{file}：无法读取（{reason}）</translation>
    </message>
    <message>
        <source>it has no files of cases, such as 1.in or input1.txt</source>
        <translation>其中没有输入文件（如 1.in 或 input1.txt）</translation>
    </message>
    <message>
        <source>passed over {files}</source>
        <translation>已跳过 {files}</translation>
    </message>
    <message>
        <source>found no answers to {files}</source>
        <translation>没有找到 {files} 的答案文件</translation>
    </message>
    <message>
        <source>{file}: {error}</source>
        <translation>{file}：{error}</translation>
    </message>
    <message>
        <source>{count} more notices like these</source>
        <translation>另有 {count} 条类似提示</translation>
    </message>
    <message>
        <source>{files} and {count} more</source>
        <translation>{files} 及另外 {count} 个文件</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>there is no case {number}: the last is {last}</source>
        <translation>没有第 {number} 组数据：最后一组是第 {last} 组</translation>
    </message>
    <message>
        <source>{method} is a search: draw it with --view search</source>
        <translation>{method} 是一种搜索：请用 --view search 绘制</translation>
    </message>
    <message>
        <source>the {puzzle} has no method “{name}”: choose from {names}</source>
        <translation>{puzzle}题没有“{name}”这种方法：请从 {names} 中选择</translation>
    </message>
    <message>
        <source>{error}: choose one with --puzzle</source>
        <translation>{error}：请用 --puzzle 指定</translation>
    </message>
    <message>
        <source>{file} already has files in it</source>
        <translation>{file} 中已有文件</translation>
    </message>
    <message>
        <source>{file} already exists</source>
        <translation>{file} 已存在</translation>
    </message>
    <message>
        <source>{file} and {other} are linked, so changing one would change the other. Put a copy in place of the link first.</source>
        <translation>{file} 和 {other} 链接在一起，改动一个就会改动另一个。请先把链接换成文件的副本。</translation>
    </message>
    <message>
        <source>{file} is a name for answers, not for cases</source>
        <translation>{file} 是答案文件的名字，不能用作输入文件</translation>
    </message>
    <message>
        <source>{file} could not be written: {reason}</source>
        <translation>无法写入 {file}：{reason}</translation>
    </message>
    <message>
        <source>a file in it cannot be named {name}</source>
        <translation>其中的文件不能命名为 {name}</translation>
    </message>
    <message>
        <source>A smaller input may fail too: the search for one was cut short.</source>
        <translation>也许还有更小的数据会出错：缩小数据的过程提前结束了。</translation>
    </message>
    <message>
        <source>Its answers were right, but by luck: another compiler or judge may give other results.</source>
        <translation>答案对了，但只是碰巧：换一个编译器或评测机，结果可能不同。</translation>
    </message>
    <message>
        <source>Its answer depends on what its unset variables happen to hold.</source>
        <translation>程序的答案取决于未初始化的变量里碰巧是什么值。</translation>
    </message>
    <message>
        <source>It crashed on a larger input. This one goes wrong too, but may not crash.</source>
        <translation>程序在更大的输入上崩溃了。这份输入也会出错，但不一定崩溃。</translation>
    </message>
    <message>
        <source>It ran out of stack, but this computer allows only {maximum} MiB of that, where the check allows {limit}. Raise the limit (ulimit -s), and check again.</source>
        <translation>程序的栈用完了，但这台电脑只允许 {maximum} MiB 的栈，而对拍允许 {limit} MiB。请调高限制（ulimit -s）后再对拍。</translation>
    </message>
    <message>
        <source>The first wrong answer is that of case {number}.</source>
        <translation>第一个错误的答案在第 {number} 组。</translation>
    </message>
    <message>
        <source>Its last line has no line end.</source>
        <translation>最后一行没有换行。</translation>
    </message>
    <message>
        <source>Its answers run together. Each needs a line of its own.</source>
        <translation>答案连在了一起。每个答案都要单独占一行。</translation>
    </message>
    <message>
        <source>It stopped working without ending, as if it were waiting for something.</source>
        <translation>程序停住了却没有结束，像是在等待什么。</translation>
    </message>
    <message>
        <source>It behaves differently from run to run on this same input. A judge counts any run that fails.</source>
        <translation>同一份输入，程序每次的表现不一样。在评测机上，任何一次出错都算数。</translation>
    </message>
    <message>
        <source>On the input shown it is right and within the limits, but already takes {seconds} s and {memory} MiB.</source>
        <translation>在所示的输入上，程序答案正确且没有超出限制，但已经用了 {seconds} 秒、{memory} MiB。</translation>
    </message>
    <message>
        <source>On the input shown, the verdict is {verdict}.</source>
        <translation>在所示的输入上，评测结果是{verdict}。</translation>
    </message>
    <message>
        <source>On a larger input: {ending}</source>
        <translation>在更大的输入上：{ending}</translation>
    </message>
    <message>
        <source>It was still working after {maximum} s.</source>
        <translation>{maximum} 秒后程序仍在运行。</translation>
    </message>
    <message>
        <source>It printed too much to standard error or to files.</source>
        <translation>它向标准错误或文件输出了太多内容。</translation>
    </message>
    <message>
        <source>It printed far more than the answers could need.</source>
        <translation>程序的输出远远超过答案所需。</translation>
    </message>
    <message>
        <source>It needs more than {maximum} MiB of memory.</source>
        <translation>程序需要的内存超过 {maximum} MiB。</translation>
    </message>
    <message>
        <source>Cases on which undefined behaviour could not be looked for: {count}.</source>
        <translation>未能查找未定义行为的数据：{count} 组。</translation>
    </message>
    <message>
        <source>Files passed: {count} of {total}.</source>
        <translation>通过的测试点：{count} / {total}。</translation>
    </message>
    <message>
        <source>Cases passed: {count}.</source>
        <translation>通过的数据：{count} 组。</translation>
    </message>
    <message>
        <source>Its last line has no line end, which some judges do not accept.</source>
        <translation>最后一行没有换行，有些评测机不接受。</translation>
    </message>
    <message>
        <source>It crashed on one of the first inputs, which only find out how it reads its cases.</source>
        <translation>程序在最初的一份输入上崩溃了；这些输入只用来判断它怎样读数据。</translation>
    </message>
    <message>
        <source>The first to fail is {file}.</source>
        <translation>第一个出错的测试点是 {file}。</translation>
    </message>
    <message>
        <source>A value did not fit the type that was to hold it.</source>
        <translation>有一个值超出了存放它的类型的范围。</translation>
    </message>
    <message>
        <source>It was ended by {signal}.</source>
        <translation>程序被信号 {signal} 终止。</translation>
    </message>
    <message>
        <source>It ended with exit status {status}, not 0.</source>
        <translation>程序的返回值是 {status}，而不是 0。</translation>
    </message>
    <message>
        <source>It is also wrong on cases that this does not explain.</source>
        <translation>程序在另一些数据上也出错，那些不是这个原因造成的。</translation>
    </message>
    <message>
        <source>It prints more lines than there are cases. Look for debug lines, for two answers to one case, or for numbers that are left unread and then taken for another case.</source>
        <translation>它输出的行数比数据组数多。请检查是否有调试输出、同一组数据输出了两个答案，或者有数没读完而被当成了下一组数据。</translation>
    </message>
    <message>
        <source>It prints all its answers only if the closing “{end}” is missing. Print and flush every answer before the program ends.</source>
        <translation>只有在没有结束标志“{end}”时，程序才输出全部答案。请在程序结束前输出并刷新所有答案。</translation>
    </message>
    <message>
        <source>It fails with the closing “{end}”, and passes without it. Stop there, and print nothing.</source>
        <translation>有结束标志“{end}”时程序出错，去掉就能通过。读到它就应停止，不要输出。</translation>
    </message>
    <message>
        <source>It fails on this input, which has no closing “{end}”, and passes with one. Stop at the end of the input too.</source>
        <translation>这份输入没有结束标志“{end}”，程序出错，加上就能通过。读到输入末尾时也应停止。</translation>
    </message>
    <message>
        <source>It prints extra text beside the answers, such as “{text}”. The judge takes all output for answers, so print nothing else.</source>
        <translation>除了答案，程序还输出了“{text}”之类的文字。评测机把所有输出都当作答案，所以不要输出别的内容。</translation>
    </message>
    <message>
        <source>It leaves “{name}” empty. See that the answers go to that file, and that it is flushed or closed before the program ends.</source>
        <translation>程序结束时“{name}”是空的。请确认答案写进了这个文件，并在程序结束前刷新或关闭它。</translation>
    </message>
    <message>
        <source>It prints nothing when the goal cannot be reached. The answer is then “{answer}”.</source>
        <translation>到不了目标时它什么也不输出。这时的答案是“{answer}”。</translation>
    </message>
    <message>
        <source>The answers are right, but a judge takes any exit status other than 0 for a crash. End the program normally, with status 0.</source>
        <translation>答案是对的，但返回值不是 0 就会被评测机当成崩溃。请让程序正常结束，返回 0。</translation>
    </message>
    <message>
        <source>It prints only the last case&apos;s answer. Print one answer for each case.</source>
        <translation>程序只输出了最后一组的答案。每组数据都要输出一个答案。</translation>
    </message>
    <message>
        <source>It is right on either half of these {count} cases, but not on all of them in one run. Look for something that fills up from case to case.</source>
        <translation>这 {count} 组数据的前一半和后一半分别都能答对，放在一次运行中却不行。请查找随着组数增加而被填满的东西。</translation>
    </message>
    <message>
        <source>It is right on small cases, and was seen to fail from size N = {size} on. Look for a size, a type or a constant that is too small from there on.</source>
        <translation>程序在小数据上正确，从 N = {size} 起出错。请查找从这里开始不够大的容量、类型或常量。</translation>
    </message>
    <message>
        <source>It ends after case {number}, though more follow. Go on until the closing zero.</source>
        <translation>后面还有数据，程序却在第 {number} 组之后就结束了。请一直处理到结束标志。</translation>
    </message>
    <message>
        <source>Each of these cases is answered rightly alone, so something is kept from one case to the next. Reset all that a case changes before the next one starts.</source>
        <translation>这些数据单独运行都能答对，说明有东西从上一组带到了下一组。开始下一组之前，请把上一组改过的内容全部清空。</translation>
    </message>
    <message>
        <source>{file} cannot be run: {reason}</source>
        <translation>无法运行 {file}：{reason}</translation>
    </message>
    <message>
        <source>It could not be built with checks, so undefined behaviour was not looked for.</source>
        <translation>无法编译出带检查的版本，所以没有查找未定义行为。</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose the program&apos;s own file</source>
        <translation>{file} 是文件夹。请选择程序的文件</translation>
    </message>
    <message>
        <source>{file} is neither an executable nor a source in one of these: {languages}</source>
        <translation>{file} 既不是可执行文件，也不是这些语言的源文件：{languages}</translation>
    </message>
    <message>
        <source>{tool} cannot build even an empty program here, so yours was not judged. It says: {error}</source>
        <translation>{tool} 在这里连空程序都无法编译，所以没有评测你的程序。它的提示是：{error}</translation>
    </message>
    <message>
        <source>The compiler ran out of time, memory or disk space</source>
        <translation>编译器耗尽了时间、内存或磁盘空间</translation>
    </message>
    <message>
        <source>{tool} is not installed, or is not on the PATH</source>
        <translation>{tool} 未安装，或不在 PATH 中</translation>
    </message>
    <message>
        <source>{language} needs {tool}, which is not installed. Get it from {site}, or on Debian and Ubuntu with: sudo apt install {package}</source>
        <translation>{language} 需要 {tool}，但它没有安装。可从 {site} 获取；在 Debian 和 Ubuntu 上可运行：sudo apt install {package}</translation>
    </message>
    <message>
        <source>The flags have a quotation mark that is never closed</source>
        <translation>编译选项里有一个引号没有闭合</translation>
    </message>
    <message>
        <source>Its main class is {name}. Judges run a class named Main that is in no package.</source>
        <translation>它的主类是 {name}。评测机运行的是不在任何包中的 Main 类。</translation>
    </message>
    <message>
        <source>{file} has no main method</source>
        <translation>{file} 没有 main 方法</translation>
    </message>
    <message>
        <source>It compiles only as Delphi&apos;s Pascal, which a judge may not offer.</source>
        <translation>程序只能按 Delphi 模式的 Pascal 编译，评测机未必提供。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong Answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Presentation Error</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>Time Limit Exceeded</source>
        <translation>运行超时</translation>
    </message>
    <message>
        <source>Memory Limit Exceeded</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Runtime Error</source>
        <translation>运行时错误</translation>
    </message>
    <message>
        <source>Output Limit Exceeded</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Undefined Behaviour</source>
        <translation>未定义行为</translation>
    </message>
    <message>
        <source>Compilation Error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>The frog jumps 1, 3, 5, 7… metres, forward or back, and must not land on a bank. Can it land on the gift?</source>
        <translation>青蛙依次跳 1、3、5、7……米，可以向前或向后，但不能落到岸上。它能落到礼物所在的石头上吗？</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>石头数</translation>
    </message>
    <message>
        <source>the gift&apos;s rock</source>
        <translation>礼物所在的石头</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>16 7: past the gift, and back</source>
        <translation>16 7：越过礼物再回来</translation>
    </message>
    <message>
        <source>24 24: a rock worth visiting twice</source>
        <translation>24 24：值得去两次的石头</translation>
    </message>
    <message>
        <source>48 34: the last impossible gift</source>
        <translation>48 34：最后一个拿不到的礼物</translation>
    </message>
    <message>
        <source>A million rocks</source>
        <translation>一百万块石头</translation>
    </message>
    <message>
        <source>A million million rocks</source>
        <translation>一万亿块石头</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>算术推导</translation>
    </message>
    <message>
        <source>k jumps forward end on k²</source>
        <translation>向前跳 k 次落在 k²</translation>
    </message>
    <message>
        <source>for k in 1, 2, 3, …:</source>
        <translation>对 k = 1, 2, 3, …：</translation>
    </message>
    <message>
        <source>    if k² &lt; M: too short</source>
        <translation>    若 k² &lt; M：不够远</translation>
    </message>
    <message>
        <source>    if k² − M is odd: wrong parity</source>
        <translation>    若 k² − M 为奇数：奇偶不符</translation>
    </message>
    <message>
        <source>    S ← (k² − M) / 2</source>
        <translation>    S ← (k² − M) / 2</translation>
    </message>
    <message>
        <source>    turn back jumps that sum to S</source>
        <translation>    让总长为 S 的几跳掉头</translation>
    </message>
    <message>
        <source>    if all stay on the rocks: yes</source>
        <translation>    若都落在石头上：有解</translation>
    </message>
    <message>
        <source>The river is too long for a grid, but needs none: k jumps, all forward, end on rock k².</source>
        <translation>河太宽，画不下表格，但也不需要：一直向前跳 k 次，正好落在 k² 号石头上。</translation>
    </message>
    <message>
        <source>1 + 3 + 5 + … + (2k − 1) = k²</source>
        <translation>1 + 3 + 5 + … + (2k − 1) = k²</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>With k = {k} or less the frog gets no further than rock {square}: short of the gift.</source>
        <translation>k 不超过 {k} 时，青蛙最远只到 {square} 号石头，够不着礼物。</translation>
    </message>
    <message>
        <source>k ≤ {k}: too short</source>
        <translation>k ≤ {k}：不够远</translation>
    </message>
    <message>
        <source>{k}² = {square} &lt; {gift}</source>
        <translation>{k}² = {square} &lt; {gift}</translation>
    </message>
    <message>
        <source>k = {k} overshoots by {over} m, which is odd. Turning a jump back takes off twice its length, which is even.</source>
        <translation>k = {k} 时多跳了 {over} 米，是奇数；而让一跳掉头会减去其长度的两倍，是偶数。</translation>
    </message>
    <message>
        <source>k = {k}: wrong parity</source>
        <translation>k = {k}：奇偶不符</translation>
    </message>
    <message>
        <source>{k}² − {gift} = {over}</source>
        <translation>{k}² − {gift} = {over}</translation>
    </message>
    <message>
        <source>k = {k}: turn back {backward_sum} m</source>
        <translation>k = {k}：需后跳 {backward_sum} 米</translation>
    </message>
    <message>
        <source>With k = {k}, the backward jumps must add up to {backward_sum} m.</source>
        <translation>k = {k} 时，向后的几跳总长必须是 {backward_sum} 米。</translation>
    </message>
    <message>
        <source>k = {k}: no legal jumps add up</source>
        <translation>k = {k}：凑不出合法的后跳</translation>
    </message>
    <message>
        <source>With k = {k}, the backward jumps must add up to {backward_sum} m. No set of different jumps does so and keeps the frog off the banks.</source>
        <translation>k = {k} 时，向后的几跳总长必须是 {backward_sum} 米。没有哪一组不同的跳跃既能凑成，又不落到岸上。</translation>
    </message>
    <message>
        <source>({k}² − {gift}) / 2 = {backward_sum}</source>
        <translation>({k}² − {gift}) / 2 = {backward_sum}</translation>
    </message>
    <message>
        <source>Jump {number} goes back</source>
        <translation>第 {number} 跳向后</translation>
    </message>
    <message>
        <source>{rock} − 2 × {metres} = {end}</source>
        <translation>{rock} − 2 × {metres} = {end}</translation>
    </message>
    <message>
        <source>Every smaller k fails, so it takes no fewer than {jumps}.</source>
        <translation>更小的 k 都不行，所以至少要{jumps}。</translation>
    </message>
    <message>
        <source>backward: {jumps}</source>
        <translation>向后跳：{jumps}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>N = {rocks}, M = {gift}: {answer}. From N = {n} on, the frog can reach every rock. Click a square to load its case.</source>
        <translation>N = {rocks}，M = {gift}：{answer}。从 N = {n} 起，青蛙能到达每块石头。点击方格可载入那组数据。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>答案表</translation>
    </message>
    <message>
        <source>{metres} m forward from rock {rock} lands on the right bank, which ends the game.</source>
        <translation>从 {rock} 号石头向前 {metres} 米会落到右岸，游戏就结束了。</translation>
    </message>
    <message>
        <source>The first jump must go forward, to rock 1.</source>
        <translation>第一跳必须向前，落到 1 号石头。</translation>
    </message>
    <message>
        <source>{metres} m back from rock {rock} lands on the left bank, which ends the game.</source>
        <translation>从 {rock} 号石头向后 {metres} 米会落到左岸，游戏就结束了。</translation>
    </message>
    <message>
        <source>1 jump</source>
        <translation>跳 1 次</translation>
    </message>
    <message>
        <source>{count} jumps</source>
        <translation>跳 {count} 次</translation>
    </message>
    <message>
        <source>The frog is on the left bank. The gift is on rock {gift}.</source>
        <translation>青蛙在左岸，礼物在 {gift} 号石头上。</translation>
    </message>
    <message>
        <source>Jump 1: 1 m forward, from the bank to rock 1.</source>
        <translation>第 1 跳：向前 1 米，从岸上到 1 号石头。</translation>
    </message>
    <message>
        <source>Jump {number}: {metres} m forward, from rock {origin} to {target}.</source>
        <translation>第 {number} 跳：向前 {metres} 米，从 {origin} 号石头到 {target} 号。</translation>
    </message>
    <message>
        <source>Jump {number}: {metres} m back, from rock {origin} to {target}.</source>
        <translation>第 {number} 跳：向后 {metres} 米，从 {origin} 号石头到 {target} 号。</translation>
    </message>
    <message>
        <source>Jump {number} covers {metres} m. It can land on: {rocks}.</source>
        <translation>第 {number} 跳长 {metres} 米，可以落在：{rocks}。</translation>
    </message>
    <message>
        <source>No way of jumping lands on rock {gift}, and by jump {number} ({metres} m) every one has hit a bank.</source>
        <translation>没有哪种跳法能落在 {gift} 号石头上，到第 {number} 跳（{metres} 米）时全都已落到岸上。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>向后</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Jump {number}: {rocks}</source>
        <translation>第 {number} 跳：{rocks}</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>From {rocks}, go {metres} m either way, and keep what lies from 1 to {n}.</source>
        <translation>从 {rocks} 向前或向后跳 {metres} 米，保留 1 到 {n} 之间的落点。</translation>
    </message>
    <message>
        <source>The layer is empty</source>
        <translation>本轮为空</translation>
    </message>
    <message>
        <source>Jump {number} has nowhere to land. The frog reached no state from which a jump lands on rock {gift}; any such state is drawn hollow.</source>
        <translation>第 {number} 跳无处可落。能一跳落到 {gift} 号石头的状态，青蛙一个也没有到达；这样的状态都画成空心。</translation>
    </message>
    <message>
        <source>Seen before, but new states, as the next jump differs: {rocks}.</source>
        <translation>这些石头到过，但下一跳长度不同，所以是新状态：{rocks}。</translation>
    </message>
    <message>
        <source>The gift is first reached at jump {number}.</source>
        <translation>最早在第 {number} 跳拿到礼物。</translation>
    </message>
    <message>
        <source>The route leaves rock {rock} by {later} m. A search that crossed it off at jump {earlier} would only ever leave it by {sooner} m.</source>
        <translation>路线以 {later} 米的一跳离开 {rock} 号石头；若搜索在第 {earlier} 跳就把它划掉，就只会以 {sooner} 米离开它。</translation>
    </message>
    <message>
        <source>Jump {number} is {metres} m long. On which rocks can it land?</source>
        <translation>第 {number} 跳长 {metres} 米，可以落在哪些石头上？</translation>
    </message>
    <message>
        <source>Its answers match those of a greedy frog, which picks one direction at each jump and never tries the other. Both must be searched.</source>
        <translation>程序的答案与贪心的青蛙一致：每一跳只选一个方向，从不尝试另一个。两个方向都要搜索。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that marks a rock as visited without the jump number. On the same rock after another number of jumps, the frog has other moves.</source>
        <translation>程序的答案与只按石头标记、不记跳数的搜索一致。跳数不同时，青蛙在同一块石头上能跳的距离也不同。</translation>
    </message>
    <message>
        <source>Its answers match those of a frog that jumps on from a bank. Landing on a bank ends the game.</source>
        <translation>程序的答案与从岸上继续跳的青蛙一致。落到岸上，游戏就结束了。</translation>
    </message>
    <message>
        <source>Its answers match those of a frog that never lands on the last rock. Rock N is part of the river.</source>
        <translation>程序的答案与从不落在最后一块石头上的青蛙一致。N 号石头也在河里。</translation>
    </message>
    <message>
        <source>It is slow on a long river, and fast on short ones. From N = 49 on, every rock can be reached, so the answer is yes without a search.</source>
        <translation>程序在宽的河上很慢，在窄的河上很快。从 N = 49 起每块石头都能到达，不必搜索就可以判为有解。</translation>
    </message>
    <message>
        <source>The verdict is misspelt: “{actual}” for “{expected}”.</source>
        <translation>输出拼写有误：把“{expected}”写成了“{actual}”。</translation>
    </message>
    <message>
        <source>It says yes to every river from N = {first} on. That is safe only from N = 49.</source>
        <translation>从 N = {first} 起程序一律判为有解，但从 N = 49 起才能这样做。</translation>
    </message>
    <message>
        <source>It says yes to every gift from M = {first} on, but on a short river such a rock can be out of reach. Always saying yes is safe only from N = 49.</source>
        <translation>从 M = {first} 起，程序对所有礼物都判为有解，但河较窄时这样的石头可能到不了。只有从 N = 49 起才能一律判为有解。</translation>
    </message>
    <message>
        <source>The goal is reached. Undo or restart to play on.</source>
        <translation>已到达目标。撤销或重来可以继续。</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>已无路可走。</translation>
    </message>
    <message>
        <source>You made it in {actual}: none can do better!</source>
        <translation>你只{actual}就到了，不可能更少！</translation>
    </message>
    <message>
        <source>You made it in {actual}, but it can be done in {min_moves}.</source>
        <translation>你{actual}才到，其实{min_moves}就够了。</translation>
    </message>
    <message>
        <source>Hints are given for N up to {maximum}.</source>
        <translation>N 不超过 {maximum} 时才提供提示。</translation>
    </message>
    <message>
        <source>Best now: {heading}, to {target}. The goal is {distance} away.</source>
        <translation>现在的最优走法：{heading}，到 {target}。到目标还要{distance}。</translation>
    </message>
    <message>
        <source>The goal is out of reach from here. Undo {moves}.</source>
        <translation>从这里已到不了目标。从走错的那一步起一共{moves}，请把它们撤销。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>电梯</translation>
    </message>
    <message>
        <source>Each floor has a number K, and a button moves the lift K floors up or down, never out of the building. Get from floor A to floor B in the fewest presses.</source>
        <translation>每层楼有一个数 K，按一次按钮，电梯就上或下 K 层，但不能超出大楼。从 A 层到 B 层最少要按几次？</translation>
    </message>
    <message>
        <source>floors</source>
        <translation>楼层数</translation>
    </message>
    <message>
        <source>start floor</source>
        <translation>起始楼层</translation>
    </message>
    <message>
        <source>goal floor</source>
        <translation>目标楼层</translation>
    </message>
    <message>
        <source>how far each floor moves the lift</source>
        <translation>电梯在每层一次移动的层数</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>A detour: next door, the long way round</source>
        <translation>绕远路：就在隔壁，却要绕一大圈</translation>
    </message>
    <message>
        <source>A decoy: the wrong searches lose</source>
        <translation>诱饵：错误的搜索都会上当</translation>
    </message>
    <message>
        <source>A trap: the goal is never reached</source>
        <translation>陷阱：永远到不了目标</translation>
    </message>
    <message>
        <source>200 floors, 132 presses</source>
        <translation>200 层，按 132 次</translation>
    </message>
    <message>
        <source>Its answers match those of a depth-first search, which can find a long path before a short one. Search breadth-first, with a queue.</source>
        <translation>程序的答案与深度优先搜索一致，它可能先找到较长的路径。请用队列做广度优先搜索。</translation>
    </message>
    <message>
        <source>It is slow on a building with very many paths, and fast on one with few, as a depth-first search is. Search breadth-first, with a queue.</source>
        <translation>程序在路径很多的大楼上很慢，在路径少的大楼上很快，与深度优先搜索相同。请用队列做广度优先搜索。</translation>
    </message>
    <message>
        <source>Its answers match those of a greedy search that moves toward B first. The shortest path may start away from B, so search breadth-first, with a queue.</source>
        <translation>程序的答案与优先朝 B 走的贪心搜索一致。最短路径可能先远离 B，请用队列做广度优先搜索。</translation>
    </message>
    <message>
        <source>Its answers match those of a greedy walk that presses one button on each floor and never backtracks. Search both buttons, breadth-first, with a queue.</source>
        <translation>程序的答案与每层只按一个按钮、从不回溯的贪心走法一致。两个按钮都要搜索，请用队列做广度优先搜索。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that marks a floor as visited only when it is dequeued, and so can enqueue it many times. Mark a floor when it is enqueued.</source>
        <translation>程序的答案与出队时才标记楼层的搜索一致，同一层因此可能多次入队。请在入队时标记。</translation>
    </message>
    <message>
        <source>It is slow on a building with very many equally short paths, and fast on others of that size, as if it searched a floor again for each path. Search from each floor only once.</source>
        <translation>程序在等长的最短路径很多的大楼上很慢，在同样大小的其他大楼上很快，像是每条路径都把楼层重新搜索一遍。每层只应搜索一次。</translation>
    </message>
    <message>
        <source>It exceeds the limits on a tiny building in which the lift can go in a cycle, and not on one without a cycle. Mark each floor as visited, and never search it again.</source>
        <translation>在电梯能绕圈的很小的大楼上，程序超出了限制；没有环时则不会。请标记访问过的楼层，不要再次搜索。</translation>
    </message>
    <message>
        <source>It fails when A = B. The lift is there already: the answer is 0.</source>
        <translation>A = B 时出错。电梯已经在那里了，答案是 0。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that never enters the top floor. Floor N is part of the building.</source>
        <translation>程序的答案与从不进入顶层的搜索一致。第 N 层也是大楼的一部分。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that never enters the ground floor. Floor 1 is part of the building.</source>
        <translation>程序的答案与从不进入底层的搜索一致。第 1 层也是大楼的一部分。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that never enters the top floor or the ground floor. Both 1 and N are floors.</source>
        <translation>程序的答案与从不进入顶层和底层的搜索一致。1 和 N 都是楼层。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that never enters a floor whose K is 0. The lift cannot leave such a floor, but can arrive at it.</source>
        <translation>程序的答案与从不进入 K 为 0 的楼层的搜索一致。电梯不能离开这样的楼层，但可以到达它。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that never goes up past floor B. The lift may go as high as N and come back.</source>
        <translation>程序的答案与从不上到 B 层以上的搜索一致。电梯可以一直上到 N 层再下来。</translation>
    </message>
    <message>
        <source>Its answers match those of a search that follows only one direction from a floor that allows both. The shortest path may need either.</source>
        <translation>程序的答案与两个方向都能走时只走其中一个的搜索一致。最短路径两个方向都可能用到。</translation>
    </message>
    <message>
        <source>Where B cannot be reached it prints {actual}. Print -1.</source>
        <translation>到不了 B 时程序输出 {actual}。应输出 -1。</translation>
    </message>
    <message>
        <source>Floor {floor} has K = 0, so its buttons do nothing.</source>
        <translation>第 {floor} 层的 K = 0，按钮不起作用。</translation>
    </message>
    <message>
        <source>UP from {floor} leads to {to}: above the roof.</source>
        <translation>从第 {floor} 层向上会到第 {to} 层：高于楼顶。</translation>
    </message>
    <message>
        <source>DOWN from {floor} leads to {to}: below the ground.</source>
        <translation>从第 {floor} 层向下会到第 {to} 层：低于地面。</translation>
    </message>
    <message>
        <source>1 press</source>
        <translation>按 1 次</translation>
    </message>
    <message>
        <source>{count} presses</source>
        <translation>按 {count} 次</translation>
    </message>
    <message>
        <source>The lift starts at its goal, floor {floor}.</source>
        <translation>电梯一开始就在目标楼层：第 {floor} 层。</translation>
    </message>
    <message>
        <source>The lift starts on floor {start}. The goal is floor {goal}.</source>
        <translation>电梯从第 {start} 层出发，目标是第 {goal} 层。</translation>
    </message>
    <message>
        <source>Press {number}: {heading} by {k}, from floor {origin} to {target}.</source>
        <translation>第 {number} 次：按“{heading}”，走 {k} 层，从第 {origin} 层到第 {target} 层。</translation>
    </message>
    <message>
        <source>Floor {floors} is first reached after {presses}.</source>
        <translation>{presses}后首次到达 {floors} 层。</translation>
    </message>
    <message>
        <source>Floors {floors} are first reached after {presses}.</source>
        <translation>{presses}后首次到达这些楼层：{floors}。</translation>
    </message>
    <message>
        <source>Neither button can move the lift from floor {floor}.</source>
        <translation>在第 {floor} 层，两个按钮都无法使电梯移动。</translation>
    </message>
    <message>
        <source>Only {count} of the floors can be reached, and no button on them leads to the goal.</source>
        <translation>电梯只能到达 {count} 个楼层，其中没有哪个按钮通向目标。</translation>
    </message>
    <message>
        <source>The queue starts with A, at distance 0. In each row, take the floor at its front, and write where UP and DOWN lead, in that order. A new floor joins the back of the queue, at the next distance. Put brackets around a floor that has been in the queue, and write – for one outside the building. Stop when you take B, or when the queue is empty.</source>
        <translation>开始时队列里只有 A，距离为 0。每行取出队首的楼层，依次写下“向上”和“向下”会到哪一层。新的楼层加入队尾，距离加 1；进过队列的楼层加上括号；超出大楼则写 –。取出 B 或队列为空时停止。</translation>
    </message>
    <message>
        <source>The fewest presses, or “out of reach”:</source>
        <translation>最少按几次（或写“无法到达”）：</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取出</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>UP</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>DOWN</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>The queue afterwards</source>
        <translation>此后的队列</translation>
    </message>
    <message>
        <source>There is no floor {floor}: the top floor is {top}.</source>
        <translation>没有第 {floor} 层：顶层是第 {top} 层。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>the stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>the queue</source>
        <translation>队</translation>
    </message>
    <message>
        <source>A queue gives back what has waited longest: first in, first out.</source>
        <translation>队列先交出等得最久的：先进先出。</translation>
    </message>
    <message>
        <source>A stack gives back what came last: last in, first out.</source>
        <translation>栈先交出最后来的：后进先出。</translation>
    </message>
    <message>
        <source>What leaves {container} next?</source>
        <translation>下一个出{container}的是哪个？</translation>
    </message>
    <message>
        <source>What joins {container} from {position}?</source>
        <translation>从{position}出发，哪些会入{container}？</translation>
    </message>
    <message>
        <source>Take {position}</source>
        <translation>取出 {position}</translation>
    </message>
    <message>
        <source>Skip {position}</source>
        <translation>跳过 {position}</translation>
    </message>
    <message>
        <source>Goal: {position}</source>
        <translation>到达目标 {position}</translation>
    </message>
    <message>
        <source>  {origin} → {to} ✓</source>
        <translation>  {origin} → {to} ✓</translation>
    </message>
    <message>
        <source>  {origin} → {to} ✕</source>
        <translation>  {origin} → {to} ✕</translation>
    </message>
    <message>
        <source>Back to {position}</source>
        <translation>回溯到 {position}</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Take {position} from {container}.</source>
        <translation>{position}出{container}。</translation>
    </message>
    <message>
        <source>It joined {at}, but that has been written over.</source>
        <translation>它入队时记的是{at}，但已被覆盖。</translation>
    </message>
    <message>
        <source>The search starts with {position} alone in {container}.</source>
        <translation>搜索开始：{position}入{container}。</translation>
    </message>
    <message>
        <source>It is marked already, so it is skipped.</source>
        <translation>它已被标记，跳过。</translation>
    </message>
    <message>
        <source>It is the goal, and all that is nearer has left the queue before it.</source>
        <translation>它就是目标，而更近的都已先它出队。</translation>
    </message>
    <message>
        <source>It is the goal, {at}.</source>
        <translation>它就是目标（{at}）。</translation>
    </message>
    <message>
        <source>Walk back: {position} was first reached from {parent}.</source>
        <translation>回溯：{position}最先是从{parent}到达的。</translation>
    </message>
    <message>
        <source>It dropped {origin} → {to}.</source>
        <translation>它跳过了 {origin} → {to}。</translation>
    </message>
    <message>
        <source>{heading} from {origin} leads to {to}: new, so it joins {container} {at}.</source>
        <translation>从 {origin} {heading}到 {to}：未访问过，入{container}（{at}）。</translation>
    </message>
    <message>
        <source>{heading} from {origin} leads to {to}: it joins {container} once more, {at}.</source>
        <translation>从 {origin} {heading}到 {to}：再次入{container}（{at}）。</translation>
    </message>
    <message>
        <source>{heading} from {origin} leads to {to}: seen already, {at}.</source>
        <translation>从 {origin} {heading}到 {to}：已访问过（{at}），跳过。</translation>
    </message>
    <message>
        <source>{name} is {value}, but must be at least 1</source>
        <translation>{name} 为 {value}，但至少应为 1</translation>
    </message>
    <message>
        <source>{name} is {value}, but must be at most N, which is {size}</source>
        <translation>{name} 为 {value}，但不能超过 N（{size}）</translation>
    </message>
    <message>
        <source>{name} is {value}, but the limit is {maximum}</source>
        <translation>{name} 为 {value}，但上限是 {maximum}</translation>
    </message>
    <message>
        <source>{puzzle}: {numbers}</source>
        <translation>{puzzle}：{numbers}</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>{origin} → {target}</source>
        <translation>{origin} → {target}</translation>
    </message>
    <message>
        <source>That makes {summary}</source>
        <translation>{summary}</translation>
    </message>
    <message>
        <source>{moves} in all.</source>
        <translation>一共{moves}。</translation>
    </message>
    <message>
        <source>{moves} in all; number {turn} goes back.</source>
        <translation>一共{moves}，其中第 {turn} 跳向后。</translation>
    </message>
    <message>
        <source>{moves} in all; numbers {turns} go back.</source>
        <translation>一共{moves}，其中第 {turns} 跳向后。</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>没有新的位置</translation>
    </message>
    <message>
        <source>Reach {positions}</source>
        <translation>到达 {positions}</translation>
    </message>
    <message>
        <source>Reach {count} more</source>
        <translation>又到达 {count} 处</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>over {count} taken</source>
        <translation>取出超过 {count} 次</translation>
    </message>
    <message>
        <source>{count} taken</source>
        <translation>取出 {count} 次</translation>
    </message>
    <message>
        <source>The queue is empty: the goal is out of reach.</source>
        <translation>队列空了：目标无法到达。</translation>
    </message>
    <message>
        <source>The answer is {moves}: the start is the goal.</source>
        <translation>起点就是终点，答案是{moves}。</translation>
    </message>
    <message>
        <source>The answer is {moves}: {route}.</source>
        <translation>最少要{moves}：{route}。</translation>
    </message>
    <message>
        <source>It happens to be right here, but other cases break it.</source>
        <translation>这组数据上它碰巧对了，换一组就能卡掉它。</translation>
    </message>
    <message>
        <source>Wrong: it says “{actual}”, but the answer is “{expected}”.</source>
        <translation>错了：它给出“{actual}”，正确答案是“{expected}”。</translation>
    </message>
    <message>
        <source>Stopped at the cap: {count} taken, and no answer yet.</source>
        <translation>已到上限，停止：取出了 {count} 次，仍没有答案。</translation>
    </message>
    <message>
        <source>This case is too large to follow it to the end.</source>
        <translation>这组数据太大，无法演示到最后。</translation>
    </message>
    <message>
        <source>Breadth-first is done after {count}.</source>
        <translation>广度优先只需取出 {count} 次。</translation>
    </message>
    <message>
        <source>N = {n}, M = {m}: {answer}</source>
        <translation>N = {n}，M = {m}：{answer}</translation>
    </message>
    <message>
        <source>Fewest jumps</source>
        <translation>最少跳数</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>same rock again</source>
        <translation>再次到达的石头</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>one jump away from the gift</source>
        <translation>离礼物一跳</translation>
    </message>
    <message>
        <source>{metres} m</source>
        <translation>{metres} 米</translation>
    </message>
    <message>
        <source>Drag the gift to another rock</source>
        <translation>可把礼物拖到另一块石头上</translation>
    </message>
    <message>
        <source>Jump {number}: {metres} m back</source>
        <translation>第 {number} 跳：向后 {metres} 米</translation>
    </message>
    <message>
        <source>Drag to another rock</source>
        <translation>拖到另一块石头</translation>
    </message>
    <message>
        <source>Drag A or B</source>
        <translation>可拖动 A 或 B</translation>
    </message>
    <message>
        <source>Double-click a K</source>
        <translation>双击可修改 K</translation>
    </message>
    <message>
        <source>Drag to another floor</source>
        <translation>拖到另一层</translation>
    </message>
    <message>
        <source>Double-click to change K</source>
        <translation>双击修改 K</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Find a way yourself, with the buttons, the arrow keys or a click.</source>
        <translation>用按钮、方向键或鼠标点击，自己找一条路。</translation>
    </message>
    <message>
        <source>Each time the search stops, say what comes next.</source>
        <translation>搜索每次停下时，请说出下一步是什么。</translation>
    </message>
    <message>
        <source>{case} · ✓ You made it!</source>
        <translation>{case} · ✓ 成功了！</translation>
    </message>
    <message>
        <source>The judge expects: {line}</source>
        <translation>正确输出：{line}</translation>
    </message>
    <message>
        <source>✕ Yours: {line}</source>
        <translation>✕ 你的输出：{line}</translation>
    </message>
    <message>
        <source>✓ You made it!</source>
        <translation>✓ 成功了！</translation>
    </message>
    <message>
        <source>{actual}, the fewest possible</source>
        <translation>{actual}，不能再少了</translation>
    </message>
    <message>
        <source>{actual}; the best way takes {min_moves}</source>
        <translation>{actual}；最少只要{min_moves}</translation>
    </message>
    <message>
        <source>The program is about to run.</source>
        <translation>程序即将运行。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Line {line}: {code}</source>
        <translation>第 {line} 行：{code}</translation>
    </message>
    <message>
        <source>It uses {values}.</source>
        <translation>用到 {values}。</translation>
    </message>
    <message>
        <source>It sets {values}.</source>
        <translation>得到 {values}。</translation>
    </message>
    <message>
        <source>It prints {text}</source>
        <translation>输出 {text}</translation>
    </message>
    <message>
        <source>{line}
{values}</source>
        <translation>{line}
{values}</translation>
    </message>
    <message>
        <source>Yours: {actual}    Expected: {expected}</source>
        <translation>你的输出：{actual}    正确输出：{expected}</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>✓</source>
        <translation>✓</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Mismatched</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>mismatch</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>no</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Cases to show</source>
        <translation>显示哪些数据</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>{matches} of {count} match</source>
        <translation>{count} 组中 {matches} 组一致</translation>
    </message>
    <message>
        <source>{count} cases</source>
        <translation>{count} 组数据</translation>
    </message>
    <message>
        <source>Too few answers: {count} missing.</source>
        <translation>答案太少：缺 {count} 行。</translation>
    </message>
    <message>
        <source>Too many answers: {count} over.</source>
        <translation>答案太多：多出 {count} 行。</translation>
    </message>
    <message>
        <source>Not compared: {count}.</source>
        <translation>未比较：{count} 组。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>对拍：检查我的程序</translation>
    </message>
    <message>
        <source>Closing as soon as the file is written</source>
        <translation>文件写完后立即关闭</translation>
    </message>
    <message>
        <source>Paste your source here</source>
        <translation>在这里粘贴源代码</translation>
    </message>
    <message>
        <source>Over {maximum} characters cannot be pasted. Choose the file.</source>
        <translation>超过 {maximum} 个字符，无法粘贴。请改为选择文件。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Paste source, with no file</source>
        <translation>直接粘贴源代码，不用文件</translation>
    </message>
    <message>
        <source>Looks like {language}</source>
        <translation>识别为 {language}</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Built-in suite</source>
        <translation>内置数据</translation>
    </message>
    <message>
        <source>The open cases</source>
        <translation>当前打开的数据</translation>
    </message>
    <message>
        <source>The same cases again</source>
        <translation>上次用的数据</translation>
    </message>
    <message>
        <source>Your program&apos;s file</source>
        <translation>你的程序文件</translation>
    </message>
    <message>
        <source>Choose, drop or paste your solution, just as you submit it, and press Run. It may be in {languages}, or an executable. It runs on this computer, with your own rights.</source>
        <translation>选择、拖入或粘贴你的程序（就是要提交的那份），再点“运行”。可以是 {languages} 的源代码，也可以是可执行文件。程序会以你的权限在这台电脑上运行。</translation>
    </message>
    <message>
        <source>Run your program line by line, on the case in the scene</source>
        <translation>用场景中的这组数据逐行运行你的程序</translation>
    </message>
    <message>
        <source>Step Through</source>
        <translation>单步执行</translation>
    </message>
    <message>
        <source>Run your program line by line, on this input</source>
        <translation>用这个输入逐行运行你的程序</translation>
    </message>
    <message>
        <source>Step Through It</source>
        <translation>用它单步执行</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this input</source>
        <translation>复制这份输入</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save this input</source>
        <translation>保存这份输入</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Cancelled: no verdict.</source>
        <translation>已取消，没有评测结果。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存限制</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>编译器/解释器</translation>
    </message>
    <message>
        <source>Whichever it solves</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The judge&apos;s</source>
        <translation>同评测机</translation>
    </message>
    <message>
        <source>for the compiler: -std=c++11</source>
        <translation>传给编译器，如 -std=c++11</translation>
    </message>
    <message>
        <source>clang++, pypy3, python2…</source>
        <translation>clang++、pypy3、python2…</translation>
    </message>
    <message>
        <source>Always one case a run</source>
        <translation>每次运行只给一组数据</translation>
    </message>
    <message>
        <source>The memory limit must be at least {minimum} MiB.</source>
        <translation>内存限制至少为 {minimum} MiB。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Show this input in its tab</source>
        <translation>在对应的标签页中演示这份输入</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一步 ›</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>第 {number}/{count} 步</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始课程</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>做一做</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Case {number} is unfinished: {error}.</source>
        <translation>第 {number} 组数据还没写完：{error}。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在对拍…</translation>
    </message>
    <message>
        <source>Preparing for the next check…</source>
        <translation>正在为下一次对拍做准备…</translation>
    </message>
    <message>
        <source>The open cases are unsaved, so they stay. Play It shows the failing input.</source>
        <translation>当前数据尚未保存，所以没有替换。点“演示”可以查看出错的输入。</translation>
    </message>
    <message>
        <source>The input that breaks your program</source>
        <translation>卡掉你的程序的输入</translation>
    </message>
    <message>
        <source>Save Input</source>
        <translation>保存输入</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Make an interesting case of size N</source>
        <translation>生成一组规模为 N 的有趣数据</translation>
    </message>
    <message>
        <source>Fill {name} with {filler}s</source>
        <translation>用 {filler} 补齐 {name}</translation>
    </message>
    <message>
        <source>Trim {name}</source>
        <translation>截短 {name}</translation>
    </message>
    <message>
        <source>{name}: {meaning}</source>
        <translation>{name}：{meaning}</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>The length of {name} is {count}, but N is {size}</source>
        <translation>{name} 有 {count} 个值，但 N 为 {size}</translation>
    </message>
    <message>
        <source>Set N to {count}</source>
        <translation>把 N 设为 {count}</translation>
    </message>
    <message>
        <source>{position} {number}</source>
        <translation>{position} {number}</translation>
    </message>
    <message>
        <source>The list is unchanged, as {error}</source>
        <translation>列表未改动，因为{error}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Largest N</source>
        <translation>最大的 N</translation>
    </message>
    <message>
        <source>Cases in the window</source>
        <translation>窗口中的数据</translation>
    </message>
    <message>
        <source>Generate Cases</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>输出到</translation>
    </message>
    <message>
        <source>One case a file, no terminator (Luogu)</source>
        <translation>每个测试点一组数据，无结束标志（洛谷）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Type or paste a list</source>
        <translation>输入或粘贴一列数</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>{puzzle}: {example}</source>
        <translation>{puzzle}：{example}</translation>
    </message>
    <message>
        <source>&amp;Generate Cases…</source>
        <translation>生成数据(&amp;G)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新载入(&amp;L)</translation>
    </message>
    <message>
        <source>Close &amp;File</source>
        <translation>关闭文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save Cases</source>
        <translation>保存数据(&amp;S)</translation>
    </message>
    <message>
        <source>Save Cases &amp;As…</source>
        <translation>数据另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;nswers…</source>
        <translation>保存答案(&amp;N)…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Compare &amp;with Answers…</source>
        <translation>与答案文件比较(&amp;W)…</translation>
    </message>
    <message>
        <source>Step &amp;Through My Program</source>
        <translation>单步执行我的程序(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste Cases</source>
        <translation>粘贴数据(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy Case</source>
        <translation>复制这组数据(&amp;C)</translation>
    </message>
    <message>
        <source>Copy R&amp;oute</source>
        <translation>复制路线(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;Image</source>
        <translation>复制图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Add Case</source>
        <translation>添加一组数据(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Case</source>
        <translation>创建这组数据的副本(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete Case</source>
        <translation>删除这组数据(&amp;L)</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Case</source>
        <translation>随机数据(&amp;N)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Pan Onward</source>
        <translation>向前平移</translation>
    </message>
    <message>
        <source>Pan Back</source>
        <translation>向后平移</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>全貌(&amp;F)</translation>
    </message>
    <message>
        <source>Follo&amp;w</source>
        <translation>跟随(&amp;W)</translation>
    </message>
    <message>
        <source>List of St&amp;eps</source>
        <translation>步骤列表(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Sort Cases</source>
        <translation>数据排序(&amp;S)</translation>
    </message>
    <message>
        <source>By Number</source>
        <translation>按编号</translation>
    </message>
    <message>
        <source>By Size</source>
        <translation>按规模</translation>
    </message>
    <message>
        <source>By Moves</source>
        <translation>按步数</translation>
    </message>
    <message>
        <source>By Match</source>
        <translation>按是否一致</translation>
    </message>
    <message>
        <source>Open Fol&amp;der…</source>
        <translation>打开文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Check My Program</source>
        <translation>对拍：检查我的程序(&amp;C)</translation>
    </message>
    <message>
        <source>Next Pu&amp;zzle</source>
        <translation>下一道题(&amp;Z)</translation>
    </message>
    <message>
        <source>Next Met&amp;hod</source>
        <translation>下一种方法(&amp;H)</translation>
    </message>
    <message>
        <source>P&amp;redict</source>
        <translation>预测(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>减少动效(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>放映模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>下一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;irst Step</source>
        <translation>第一步(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减慢(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Case</source>
        <translation>下一组数据(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Case</source>
        <translation>上一组数据(&amp;R)</translation>
    </message>
    <message>
        <source>Next &amp;Mismatch</source>
        <translation>下一处不一致(&amp;M)</translation>
    </message>
    <message>
        <source>liftgui {version}

The strange lift (HDU 1548) and the frog&apos;s gift (UVa 10120), solved and explained.

{speed}</source>
        <translation>liftgui {version}

求解并讲解“奇怪的电梯”（HDU 1548）和“青蛙的礼物”（UVa 10120）。

{speed}</translation>
    </message>
    <message>
        <source>Its hot loops are compiled.</source>
        <translation>核心循环已编译。</translation>
    </message>
    <message>
        <source>Its hot loops are not compiled, so large files are slow.</source>
        <translation>核心循环未编译，处理大文件会比较慢。</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About liftgui</source>
        <translation>关于 liftgui(&amp;A)</translation>
    </message>
    <message>
        <source>There is no mismatch</source>
        <translation>没有不一致的数据</translation>
    </message>
    <message>
        <source>Open Cases</source>
        <translation>打开数据</translation>
    </message>
    <message>
        <source>Opened {file}</source>
        <translation>已打开 {file}</translation>
    </message>
    <message>
        <source>Pasted cases</source>
        <translation>已粘贴数据</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Undo brings your own cases back</source>
        <translation>撤销即可恢复你自己的数据</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>没有打开的文件</translation>
    </message>
    <message>
        <source>Compare with Answers</source>
        <translation>与答案文件比较</translation>
    </message>
    <message>
        <source>Compared with {file}</source>
        <translation>已与 {file} 比较</translation>
    </message>
    <message>
        <source>Generated from seed {seed}</source>
        <translation>已用种子 {seed} 生成</translation>
    </message>
    <message>
        <source>{error}. Which puzzle is it?</source>
        <translation>{error}。这是哪道题？</translation>
    </message>
    <message>
        <source>The cases were not read.

{error}</source>
        <translation>未能读取数据。

{error}</translation>
    </message>
    <message>
        <source>compared with {file}</source>
        <translation>已与 {file} 比较</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新的值</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>卡掉它</translation>
    </message>
    <message>
        <source>Load the smallest case on which this method fails</source>
        <translation>载入能卡掉这种方法的最小数据</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>代码的语言</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Stop and ask what comes next</source>
        <translation>停下来，问你下一步是什么</translation>
    </message>
    <message>
        <source>✓ Right: {answer}.</source>
        <translation>✓ 正确：{answer}。</translation>
    </message>
    <message>
        <source>✕ You said: {guess}. The answer is: {answer}.</source>
        <translation>✕ 你答的是：{guess}。答案是：{answer}。</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Click or type them; leave empty for none</source>
        <translation>点击或输入编号；没有则留空</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{error}.</source>
        <translation>{error}。</translation>
    </message>
    <message>
        <source>Score: {expected} of {asked}</source>
        <translation>得分：{expected} / {asked}</translation>
    </message>
    <message>
        <source>Looking for a smaller input and the cause…</source>
        <translation>正在寻找更小的输入和出错原因…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Your source</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>The file has been edited since. Press Run to check it as it is now.</source>
        <translation>此后文件已被修改。点“运行”可检查现在的版本。</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出错的输入</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>正确输出</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>你的输出</translation>
    </message>
    <message>
        <source>Output before it was stopped</source>
        <translation>被终止前的输出</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准错误</translation>
    </message>
    <message>
        <source>The compiler says</source>
        <translation>编译信息</translation>
    </message>
    <message>
        <source>All of the compiler&apos;s messages</source>
        <translation>全部编译信息</translation>
    </message>
    <message>
        <source>More from the compiler</source>
        <translation>更多编译信息</translation>
    </message>
    <message>
        <source>{code}  {name}</source>
        <translation>{code}  {name}</translation>
    </message>
    <message>
        <source>Likely cause: {cause}</source>
        <translation>可能的原因：{cause}</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Vector drawing</source>
        <translation>矢量图</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Slides, a page for each step</source>
        <translation>幻灯片（每步一页）</translation>
    </message>
    <message>
        <source>these cases</source>
        <translation>这些数据</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>要放弃修改吗？</translation>
    </message>
    <message>
        <source>Save your changes to {name}?</source>
        <translation>要保存对“{name}”的修改吗？</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>{file} holds the open cases. Choose another name.</source>
        <translation>{file} 是当前打开的数据文件。请换一个名字。</translation>
    </message>
    <message>
        <source>Mend it, or undo it, to save.</source>
        <translation>改正或撤销后才能保存。</translation>
    </message>
    <message>
        <source>To make a zip, choose Save Cases As, and then Pairs in a zip.</source>
        <translation>要生成 zip，请选择“数据另存为”，再选“zip 中的测试点”。</translation>
    </message>
    <message>
        <source>{file} was written, but cannot be opened.

{error}</source>
        <translation>{file} 已写入，但无法打开。

{error}</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save Cases</source>
        <translation>保存数据</translation>
    </message>
    <message>
        <source>Save Answers</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Worksheet of the listed cases, with a key</source>
        <translation>所列数据的练习纸，附答案</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>No worksheet was made: {error}.</source>
        <translation>没有生成练习纸：{error}。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>已保存 {file}</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Looking for a small change that makes it pass…</source>
        <translation>正在寻找能让它通过的小改动…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Find the Slip</source>
        <translation>查找笔误</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>显示是哪一行</translation>
    </message>
    <message>
        <source>Show the change</source>
        <translation>显示怎么改</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>改后</translation>
    </message>
    <message>
        <source>Look at line {line}.</source>
        <translation>请看第 {line} 行。</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}；{second}</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>front first</source>
        <translation>队首在左</translation>
    </message>
    <message>
        <source>top first, then unsorted</source>
        <translation>堆顶在前，其余无序</translation>
    </message>
    <message>
        <source>top last</source>
        <translation>栈顶在右</translation>
    </message>
    <message>
        <source>Case {number} of {count}.</source>
        <translation>第 {number} 组，共 {count} 组。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>{title} ({count})</source>
        <translation>{title}（{count}）</translation>
    </message>
    <message>
        <source>Mend the form to see the answer.</source>
        <translation>改正表单后即可看到答案。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全貌</translation>
    </message>
    <message>
        <source>Show the whole case</source>
        <translation>显示这组数据的全貌</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Let the camera follow again</source>
        <translation>让镜头重新跟随</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出放映</translation>
    </message>
    <message>
        <source>Leave Presentation (Esc)</source>
        <translation>退出放映模式（Esc）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take a move back (Backspace)</source>
        <translation>撤销一步（Backspace）</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Start again (R)</source>
        <translation>重新开始（R）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a best move (H)</source>
        <translation>给出最优的一步（H）</translation>
    </message>
    <message>
        <source>{arrow} {heading} {stride}</source>
        <translation>{arrow} {heading} {stride}</translation>
    </message>
    <message>
        <source>No move leads to {position}. You can go to: {targets}.</source>
        <translation>没有哪一步能到 {position}。可以去：{targets}。</translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation>出错了：{error}</translation>
    </message>
    <message>
        <source>it is locked with a password: unpack the zip first</source>
        <translation>文件有密码，请先解压</translation>
    </message>
    <message>
        <source>it is packed by an unusual method: unpack the zip first</source>
        <translation>不支持这种压缩方式，请先解压</translation>
    </message>
    <message>
        <source>it is damaged in the zip</source>
        <translation>压缩包中的这个文件已损坏</translation>
    </message>
    <message>
        <source>it is not a zip, or it is damaged</source>
        <translation>不是 zip 压缩包，或已损坏</translation>
    </message>
    <message>
        <source>it has more files than the limit of {maximum}</source>
        <translation>文件个数超过了上限 {maximum}</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>it has two files named {file}</source>
        <translation>其中有两个文件都叫 {file}</translation>
    </message>
    <message>
        <source>lines read: {lines}</source>
        <translation>读取了第 {lines} 行</translation>
    </message>
    <message>
        <source>lines with numbers that were not read: {lines}</source>
        <translation>第 {lines} 行有数字，但没有读取</translation>
    </message>
    <message>
        <source>it has more samples than the limit of {maximum}</source>
        <translation>样例个数超过了上限 {maximum}</translation>
    </message>
    <message>
        <source>is marked differently from the cases above it</source>
        <translation>的记号与上面的数据不同</translation>
    </message>
    <message>
        <source>{error}: choose another name, or add --replace</source>
        <translation>{error}：请换一个名字，或加上 --replace</translation>
    </message>
    <message>
        <source>a set may have {maximum} pairs at most</source>
        <translation>一套数据最多 {maximum} 个测试点</translation>
    </message>
    <message>
        <source>one case a file needs a folder or a zip, such as -o data/</source>
        <translation>每个测试点一组数据时，请输出到文件夹或 zip，如 -o data/</translation>
    </message>
    <message>
        <source>This compiler has no sanitizers. Array indexes, division by zero and missing returns were checked, but stray pointers and overflow were not looked for.</source>
        <translation>这个编译器没有 sanitizer。已检查数组下标、除以零和缺少 return，但没有检查野指针和溢出。</translation>
    </message>
    <message>
        <source>This compiler&apos;s library has no checks, so a bad index into a vector or an empty queue may have gone unnoticed.</source>
        <translation>这个编译器的标准库不带检查，vector 下标越界或从空队列取元素可能没有被发现。</translation>
    </message>
    <message>
        <source>This compiler cannot fill unset variables, so they may have gone unnoticed.</source>
        <translation>这个编译器不能填充未初始化的变量，这类问题可能没有被发现。</translation>
    </message>
    <message>
        <source>It compiles as C++{year}, but not to the newest standard. Choose an old compiler on the judge.</source>
        <translation>程序能按 C++{year} 编译，但不能按最新标准编译。提交时请选旧的编译器。</translation>
    </message>
    <message>
        <source>It leaves out a header, such as &lt;cstring&gt;, that HDU&apos;s compilers bring in with &lt;iostream&gt;. Other judges may not.</source>
        <translation>程序漏写了某个头文件（如 &lt;cstring&gt;）。HDU 的编译器会随 &lt;iostream&gt; 一并包含，其他评测机未必。</translation>
    </message>
    <message>
        <source>It uses {extensions}. That is not standard: HDU takes it, but other judges may not.</source>
        <translation>程序用了 {extensions}。这不是标准写法：HDU 接受，其他评测机未必。</translation>
    </message>
    <message>
        <source>Its output does not show which puzzle it solves. It was checked as: {puzzle}.</source>
        <translation>从输出看不出程序解的是哪道题，已按{puzzle}题检查。</translation>
    </message>
    <message>
        <source>It was checked on one case a run, as it was not seen to answer more. {judge} gives many.</source>
        <translation>没有见到程序回答多组数据，所以按每次运行一组来检查。{judge} 会给出多组。</translation>
    </message>
    <message>
        <source>Given its input the way it wants it, its logic is right.</source>
        <translation>按程序要求的方式给出输入时，它的逻辑是对的。</translation>
    </message>
    <message>
        <source>Given its input the way it wants it, it still fails, on the input shown: {verdict}.</source>
        <translation>即使按程序要求的方式给出输入，它在所示的输入上仍然出错：{verdict}。</translation>
    </message>
    <message>
        <source>It answers only one case, but the input holds many. Read and answer cases in a loop, until the closing zero.</source>
        <translation>程序只回答一组数据，而输入有多组。请循环读入并作答，直到结束标志 0。</translation>
    </message>
    <message>
        <source>It writes its answers to the file “{name}”, but the judge reads standard output. Remove the line that opens the file.</source>
        <translation>程序把答案写进了文件“{name}”，而评测机读的是标准输出（stdout）。请删去打开文件的那一行。</translation>
    </message>
    <message>
        <source>It reads the file “{name}”, but the judge gives standard input. Remove the line that opens the file.</source>
        <translation>程序读的是文件“{name}”，而评测机给的是标准输入（stdin）。请删去打开文件的那一行。</translation>
    </message>
    <message>
        <source>Slowest run: {seconds} s. Peak memory: {memory} MiB.</source>
        <translation>最慢一次：{seconds} 秒。内存峰值：{memory} MiB。</translation>
    </message>
    <message>
        <source>There is no route. {reason}</source>
        <translation>没有可行的路线。{reason}</translation>
    </message>
    <message>
        <source>The right route is {positions} ({count}).</source>
        <translation>正确的路线是 {positions}（{count}）。</translation>
    </message>
    <message>
        <source>An index is outside its array. Test that it is in range before using it, and give the array room for the largest index.</source>
        <translation>数组下标越界。请先判断下标在范围内再使用，并把数组开到足以容纳最大的下标。</translation>
    </message>
    <message>
        <source>A function ends without a return statement. Return a value on every path, or declare it void.</source>
        <translation>有个函数没有 return 就结束了。请在每条路径上都返回值，或把它声明为 void。</translation>
    </message>
    <message>
        <source>A variable is read while it is uninitialised. A local variable or array that was never set holds garbage, not 0, so give it a value.</source>
        <translation>读取了未初始化的变量。没有赋过值的局部变量或数组里是垃圾值而不是 0，请给它赋初值。</translation>
    </message>
    <message>
        <source>A function uses a variable before it gives it a value. If the variable is meant to be a global one, the function must declare it so.</source>
        <translation>函数在给一个变量赋值之前就用了它。如果它应当是全局变量，需要在函数中声明。</translation>
    </message>
    <message>
        <source>The recursion goes too deep. Check that it stops at places it has seen, or use a queue.</source>
        <translation>递归太深。请检查它在到过的位置是否会停下，或者改用队列。</translation>
    </message>
    <message>
        <source>A number does not fit its type. Use a wider one, such as LongInt.</source>
        <translation>有一个数超出了其类型的范围。请改用更大的类型，比如 LongInt。</translation>
    </message>
    <message>
        <source>A number is too large for its type. Free Pascal&apos;s Integer holds no more than 32,767, so use LongInt.</source>
        <translation>有一个数超出了其类型的范围。Free Pascal 的 Integer 最大只有 32,767，请改用 LongInt。</translation>
    </message>
    <message>
        <source>It reads the input in a way that does not fit its layout, or reads on past its end.</source>
        <translation>程序的读入方式与输入格式不符，或者读过了输入的末尾。</translation>
    </message>
    <message>
        <source>This is Python 2, and it was run as Python 3. Write print(…), input() and range(), or name a Python 2 as the interpreter.</source>
        <translation>这是 Python 2 的代码，却按 Python 3 运行。请改用 print(…)、input() 和 range()，或指定 Python 2 作为解释器。</translation>
    </message>
    <message>
        <source>It used index {index} of an array of {size}.</source>
        <translation>程序用下标 {index} 访问了长度为 {size} 的数组。</translation>
    </message>
    <message>
        <source>It used an index outside the array “{name}”.</source>
        <translation>程序访问数组“{name}”时下标越界。</translation>
    </message>
    <message>
        <source>It stopped with: {error}</source>
        <translation>程序因这个错误而停止：{error}</translation>
    </message>
    <message>
        <source>It read a variable that was never set.</source>
        <translation>程序读取了从未赋值的变量。</translation>
    </message>
    <message>
        <source>A function ended without returning a value.</source>
        <translation>有个函数没有返回值就结束了。</translation>
    </message>
    <message>
        <source>The stack overflowed: calls went too deep, or a local array is too large.</source>
        <translation>栈溢出：调用太深，或局部数组太大。</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>程序发生了除以零的错误。</translation>
    </message>
    <message>
        <source>It touched memory that is not its own (an access violation).</source>
        <translation>程序访问了不属于自己的内存（非法访问）。</translation>
    </message>
    <message>
        <source>It used a place in a container that holds no item, or no longer does.</source>
        <translation>它使用了容器中没有元素（或元素已被移除）的位置。</translation>
    </message>
    <message>
        <source>It was aborted, by its own code or by its runtime.</source>
        <translation>程序被它自己的代码或运行库中止了。</translation>
    </message>
    <message>
        <source>It read memory that was never set.</source>
        <translation>它读取了从未赋值的内存。</translation>
    </message>
    <message>
        <source>An element is taken from an empty container. Test for that before taking.</source>
        <translation>程序从空容器中取元素。取之前请先判断是否为空。</translation>
    </message>
    <message>
        <source>It reads heap memory in which nothing was stored: either past the last element of a container, or in an allocation that was never initialised.</source>
        <translation>程序读取了没有存过值的堆内存：要么越过了容器的最后一个元素，要么是分配后没有初始化。</translation>
    </message>
    <message>
        <source>The result of an integer operation is too large for its type. Use a wider type.</source>
        <translation>整数运算的结果超出了类型的范围。请使用更宽的类型。</translation>
    </message>
    <message>
        <source>It took something from an empty container.</source>
        <translation>程序从空容器里取了元素。</translation>
    </message>
    <message>
        <source>It used an index outside an array or a list.</source>
        <translation>程序访问数组或列表时下标越界。</translation>
    </message>
    <message>
        <source>An index or a value was outside its declared range.</source>
        <translation>某个下标或数值超出了声明的范围。</translation>
    </message>
    <message>
        <source>{sum} is too large for its type.</source>
        <translation>{sum} 超出了类型的范围。</translation>
    </message>
    <message>
        <source>It used memory after giving it up.</source>
        <translation>程序使用了已经释放的内存。</translation>
    </message>
    <message>
        <source>It used a pointer or a reference that leads nowhere.</source>
        <translation>程序使用了空指针或空引用。</translation>
    </message>
    <message>
        <source>It tried to read past the end of the input.</source>
        <translation>程序在输入结束后还试图读入。</translation>
    </message>
    <message>
        <source>It ran into code that should never be reached.</source>
        <translation>程序执行到了不应到达的代码。</translation>
    </message>
    <message>
        <source>It could not start, as a DLL that it needs is missing.</source>
        <translation>缺少所需的 DLL，程序无法启动。</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>It picks one way at each jump, and never comes back to try the other.</source>
        <translation>每一跳它只选一个方向，从不回头试另一个。</translation>
    </message>
    <message>
        <source>Marking rocks only</source>
        <translation>只标记石头</translation>
    </message>
    <message>
        <source>It never returns to a rock, though the next jump from there would differ.</source>
        <translation>它从不回到到过的石头，可再从那里起跳，距离已经不同。</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳数</translation>
    </message>
    <message>
        <source>rock {rock}</source>
        <translation>第 {rock} 号石头</translation>
    </message>
    <message>
        <source>the left bank</source>
        <translation>左岸</translation>
    </message>
    <message>
        <source>at jump {number}</source>
        <translation>第 {number} 跳</translation>
    </message>
    <message>
        <source>Next is jump {number}, of {metres} m.</source>
        <translation>接下来是第 {number} 跳，{metres} 米。</translation>
    </message>
    <message>
        <source>the count must be from 1 to {maximum} at this size</source>
        <translation>在这个规模下，数量必须在 1 到 {maximum} 之间</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>A stack gives back the newest floor, so long routes can come before short ones.</source>
        <translation>栈先取出最新的楼层，长路线可能比短路线先找到。</translation>
    </message>
    <message>
        <source>Greedy toward B</source>
        <translation>朝 B 贪心</translation>
    </message>
    <message>
        <source>It heads for B first, but the shortest route may have to go away from B.</source>
        <translation>它先朝 B 走，但最短路线可能必须远离 B。</translation>
    </message>
    <message>
        <source>Marking late</source>
        <translation>出队时才标记</translation>
    </message>
    <message>
        <source>A floor in the queue is not yet marked, so it can join again and again.</source>
        <translation>队列里的楼层还没标记，所以会反复入队。</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>floor {floor}</source>
        <translation>第 {floor} 层</translation>
    </message>
    <message>
        <source>at distance {distance}</source>
        <translation>距离 {distance}</translation>
    </message>
    <message>
        <source>Its distance is {distance}; its K is {k}.</source>
        <translation>它的距离是 {distance}，K 是 {k}。</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>{file}: the name must end in {endings}</source>
        <translation>{file}：扩展名必须是 {endings} 之一</translation>
    </message>
    <message>
        <source>Skipping ahead, from step {first} to {last}…</source>
        <translation>快进：从第 {first} 步到第 {last} 步…</translation>
    </message>
    <message>
        <source>Right answer: {answer}</source>
        <translation>正确答案：{answer}</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>{count} found, by {depth}</source>
        <translation>已找到 {count} 个，按{depth}统计</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已取出</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>{method}: {answer}</source>
        <translation>{method}：{answer}</translation>
    </message>
    <message>
        <source>front</source>
        <translation>队首</translation>
    </message>
    <message>
        <source>back</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>top</source>
        <translation>栈顶</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>栈底</translation>
    </message>
    <message>
        <source>{count} files</source>
        <translation>{count} 个文件</translation>
    </message>
    <message>
        <source>One file of cases</source>
        <translation>一个数据文件</translation>
    </message>
    <message>
        <source>Pairs in a zip</source>
        <translation>zip 中的测试点</translation>
    </message>
    <message>
        <source>Pairs in a folder</source>
        <translation>文件夹中的测试点</translation>
    </message>
    <message>
        <source>The same files, with the right answers</source>
        <translation>保持原有的文件划分，写入正确答案</translation>
    </message>
    <message>
        <source>All cases in one file</source>
        <translation>所有数据放在一个测试点</translation>
    </message>
    <message>
        <source>One case a file, with the terminator</source>
        <translation>每个测试点一组数据，带结束标志</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>划分方式</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>zip 压缩包</translation>
    </message>
    <message>
        <source>Another program has changed {file}. Reload it, and lose your edits here?</source>
        <translation>{file} 已被其他程序修改。要重新载入，并放弃你在这里的修改吗？</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Reloaded {file}, which had changed</source>
        <translation>{file} 有改动，已重新载入</translation>
    </message>
    <message>
        <source>Compared again, as the answers had changed</source>
        <translation>答案有改动，已重新比较</translation>
    </message>
    <message>
        <source>Kept the cases as they were, as {error}</source>
        <translation>数据保持不变，因为{error}</translation>
    </message>
    <message>
        <source>The program could not be checked here: {reason}</source>
        <translation>无法在这台电脑上对拍：{reason}</translation>
    </message>
    <message>
        <source>gdb could not run the program</source>
        <translation>gdb 无法运行该程序</translation>
    </message>
    <message>
        <source>Reading the input</source>
        <translation>读入数据</translation>
    </message>
    <message>
        <source>Reading a number</source>
        <translation>读入一个数</translation>
    </message>
    <message>
        <source>Filling an array</source>
        <translation>填充数组</translation>
    </message>
    <message>
        <source>Stepped through, it prints the right answer, but run normally it fails. Look for output that is left in a buffer, as in a file that is never closed, or for a variable that is never set.</source>
        <translation>单步执行时它输出了正确答案，但正常运行时却不能通过。请检查是否有输出留在缓冲区里（例如文件没有关闭），或者有变量没有赋值。</translation>
    </message>
    <message>
        <source>It was given only the first case, as it was not seen to answer more.</source>
        <translation>没有见到程序回答多组数据，所以只给了它第一组。</translation>
    </message>
    <message>
        <source>Whatever the program prints to standard error is shown by the check, and is not judged.</source>
        <translation>程序输出到标准错误的内容会在检查结果中显示，且不参与评测。</translation>
    </message>
    <message>
        <source>Only a source in C, C++, Pascal or Python can be stepped through.</source>
        <translation>只有 C、C++、Pascal 或 Python 的源代码可以单步执行。</translation>
    </message>
    <message>
        <source>Stepping through C, C++ or Pascal needs gdb, which is not installed. It comes with Dev-C++, Red Panda, Code::Blocks and MSYS2, or on Debian and Ubuntu with: sudo apt install gdb.</source>
        <translation>单步执行 C、C++ 或 Pascal 需要 gdb，但它没有安装。Dev-C++、小熊猫 C++、Code::Blocks 和 MSYS2 都提供 gdb；在 Debian 和 Ubuntu 上可运行：sudo apt install gdb。</translation>
    </message>
    <message>
        <source>This source cannot be cut into statements</source>
        <translation>无法将这份源代码切分为语句</translation>
    </message>
    <message>
        <source>Its input had no closing “{end}”, as it fails with one.</source>
        <translation>输入中没有加结束标志“{end}”，因为加上后程序会出错。</translation>
    </message>
    <message>
        <source>Its input had a closing “{end}”, as it fails without one.</source>
        <translation>输入中加了结束标志“{end}”，因为不加的话程序会出错。</translation>
    </message>
    <message>
        <source>It had not ended after {maximum} steps, which is the limit.</source>
        <translation>运行 {maximum} 步后仍未结束，已达上限。</translation>
    </message>
    <message>
        <source>It had not ended after {maximum} s, which is the limit.</source>
        <translation>运行 {maximum} 秒后仍未结束，已达上限。</translation>
    </message>
    <message>
        <source>It printed the right answer.</source>
        <translation>程序输出了正确答案。</translation>
    </message>
    <message>
        <source>What it printed is not the right answer.</source>
        <translation>程序的输出不是正确答案。</translation>
    </message>
    <message>
        <source>Saving would lose all that is now in {files}.</source>
        <translation>保存会丢失 {files} 现有的全部内容。</translation>
    </message>
    <message>
        <source>Saving would delete {files}.</source>
        <translation>保存会删除 {files}。</translation>
    </message>
    <message>
        <source>Saving would rewrite {files} in the judge&apos;s format, and lose any other lines or columns.</source>
        <translation>保存会把 {files} 改写成评测机的格式，其他的行和列都会丢失。</translation>
    </message>
    <message>
        <source>Saving would lose another program&apos;s changes to {files}.</source>
        <translation>保存会丢失其他程序对 {files} 的修改。</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Only a program that runs and fails can be searched.</source>
        <translation>只有能运行但未通过的程序才能寻找修改方法。</translation>
    </message>
    <message>
        <source>It has only to end its last line.</source>
        <translation>只需在最后一行末尾加上换行。</translation>
    </message>
    <message>
        <source>It is not a source in one of these: {names}.</source>
        <translation>它不是以下语言的源代码：{names}。</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>源代码太长。</translation>
    </message>
    <message>
        <source>Line {line} uses “{name}”, which is not known to be safe in a changed program. It could affect your files.</source>
        <translation>第 {line} 行用到了“{name}”，无法确定它在改过的程序中是安全的，可能影响你的文件。</translation>
    </message>
    <message>
        <source>Its failure could not be repeated.</source>
        <translation>它的错误未能重现。</translation>
    </message>
    <message>
        <source>No fix was looked for.</source>
        <translation>没有寻找修改方法。</translation>
    </message>
    <message>
        <source>It uses a file that no judge offers. Mend that first.</source>
        <translation>它使用了评测机不提供的文件。请先改正这一点。</translation>
    </message>
    <message>
        <source>One small change makes it pass the whole check.</source>
        <translation>只需一处小改动，它就能通过全部检查。</translation>
    </message>
    <message>
        <source>No one change was found that makes it pass. One cures the input shown and breaks no case that was tried, so look at its line first.</source>
        <translation>没有找到能让它通过的单处改动。有一处改动能改对所示的输入，且没有弄错任何试过的数据，所以请先看那一行。</translation>
    </message>
    <message>
        <source>No small change was found that makes it pass. Changes tried: {count}.</source>
        <translation>没有找到能让它通过的小改动。已尝试的改动：{count} 处。</translation>
    </message>
    <message>
        <source>The time ran out before the less likely ones.</source>
        <translation>时间已用完，可能性较小的改动没有尝试。</translation>
    </message>
    <message>
        <source>The rocks are 1 metre apart, and jump 1 lands on rock 1. In each row, list every rock on which the jump can land, going either way from a rock of the row above. A rock may come up again in a later row. Stop when you list the gift&apos;s rock, M, or when a row is empty.</source>
        <translation>相邻石头相距 1 米，第 1 跳落在 1 号石头上。在每一行里，从上一行的各块石头向前或向后跳，列出这一跳能落到的所有石头。同一块石头可以在后面的行里再次出现。列出礼物所在的 M 号石头，或某一行为空时停止。</translation>
    </message>
    <message>
        <source>The fewest jumps, or “out of reach”:</source>
        <translation>最少跳几次（或写“无法到达”）：</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>第几跳</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>长度（米）</translation>
    </message>
    <message>
        <source>It can land on</source>
        <translation>可以落在</translation>
    </message>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>答案是：{answer}。</translation>
    </message>
    <message>
        <source>a worksheet holds 1 to {maximum} cases, not {count}</source>
        <translation>练习纸只能容纳 1 到 {maximum} 组数据，而这里有 {count} 组</translation>
    </message>
    <message>
        <source>case {number} is too large to work by hand: N is {size}, but a worksheet&apos;s limit is {maximum}</source>
        <translation>第 {number} 组数据太大，不适合手算：N 是 {size}，而练习纸的上限是 {maximum}</translation>
    </message>
    <message>
        <source>Exercise {number} · {case}</source>
        <translation>第 {number} 题 · {case}</translation>
    </message>
    <message>
        <source>Key to exercise {number} · {case}</source>
        <translation>第 {number} 题答案 · {case}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>A shortest route:</source>
        <translation>一条最短路线：</translation>
    </message>
    <message>
        <source>A shortest route: {positions}</source>
        <translation>一条最短路线：{positions}</translation>
    </message>
    <message>
        <source>Running it line by line…</source>
        <translation>正在逐行运行…</translation>
    </message>
    <message>
        <source>It printed the right answer in this run, but see why the check failed it.</source>
        <translation>这次运行输出了正确答案，但对拍没有通过，原因请看报告。</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Back to the check</source>
        <translation>返回检查结果</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Printed so far</source>
        <translation>目前的输出</translation>
    </message>
    <message>
        <source>The program has been edited. Step through it again.</source>
        <translation>程序已被修改，请重新单步执行。</translation>
    </message>
    <message>
        <source>prints {text}</source>
        <translation>输出 {text}</translation>
    </message>
    <message>
        <source>It does not compile.

{messages}</source>
        <translation>程序无法通过编译。

{messages}</translation>
    </message>
    <message>
        <source>New here? A short lesson shows how the search works.</source>
        <translation>第一次用？一节短课带你看懂搜索的原理。</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>开始学习</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>不再提示</translation>
    </message>
    <message>
        <source>{name} in it is encrypted, damaged or named in an unknown encoding. Use Save Cases As</source>
        <translation>其中的 {name} 已加密、已损坏，或文件名的编码未知。请用“数据另存为”</translation>
    </message>
    <message>
        <source>skipped lines of text: {lines}</source>
        <translation>已跳过的文字行：{lines}</translation>
    </message>
    <message>
        <source>read as a table, with its header on line {line}</source>
        <translation>已按表格读取，表头在第 {line} 行</translation>
    </message>
    <message>
        <source>ignored columns: {names}</source>
        <translation>已忽略的列：{names}</translation>
    </message>
    <message>
        <source>the columns are unclear: separate them with commas or tabs</source>
        <translation>分不清各列：请用逗号或制表符分隔</translation>
    </message>
    <message>
        <source>the row has more cells than the header has columns</source>
        <translation>这一行的单元格比表头的列多</translation>
    </message>
    <message>
        <source>the row has {count} values of {name}, but N is {size}</source>
        <translation>这一行有 {count} 个 {name} 值，但 N 是 {size}</translation>
    </message>
    <message>
        <source>{error}, and the cell has “{text}”</source>
        <translation>{error}，而单元格中是“{text}”</translation>
    </message>
    <message>
        <source>is a table&apos;s header, and must name the columns “{names}”</source>
        <translation>是表头，必须包含“{names}”这些列</translation>
    </message>
    <message>
        <source>names the columns of more than one puzzle</source>
        <translation>的列名符合不止一道题</translation>
    </message>
    <message>
        <source>has two columns named {name}</source>
        <translation>有两列都叫 {name}</translation>
    </message>
    <message>
        <source>has a quotation mark that is out of place</source>
        <translation>的引号位置不对</translation>
    </message>
    <message>
        <source>Accepted on these cases.</source>
        <translation>在这些数据上通过。</translation>
    </message>
    <message>
        <source>Accepted for a judge that gives one case a run.</source>
        <translation>在每次运行只给一组数据的评测机上通过。</translation>
    </message>
    <message>
        <source>Accepted only on a judge that gives one case in a file, as {judge} does: {files}.</source>
        <translation>仅在像 {judge} 这样用文件给出一组数据的评测机上通过：{files}。</translation>
    </message>
    <message>
        <source>Accepted for {judge}, which gives many cases a run.</source>
        <translation>在 {judge} 上通过，它每次运行给多组数据。</translation>
    </message>
    <message>
        <source>Accepted for {judge}, which gives one case a run.</source>
        <translation>在 {judge} 上通过，它每次运行只给一组数据。</translation>
    </message>
    <message>
        <source>Accepted for {judge}, which gives one case a run, but not for {other}, which gives many.</source>
        <translation>在每次运行只给一组数据的 {judge} 上通过，但在给多组数据的 {other} 上不能通过。</translation>
    </message>
    <message>
        <source>Limits: {seconds} s and {memory} MiB, as on {judge}.</source>
        <translation>限制：{seconds} 秒、{memory} MiB，与 {judge} 相同。</translation>
    </message>
    <message>
        <source>Limits: {seconds} s and {memory} MiB; the judge&apos;s may differ.</source>
        <translation>限制：{seconds} 秒、{memory} MiB；评测机的限制可能不同。</translation>
    </message>
    <message>
        <source>One run exceeded the time limit, but passed when it was run again, so it was not counted. A judge would count it.</source>
        <translation>有一次运行超时，但重跑时通过了，所以没有计入。评测机会计入这一次。</translation>
    </message>
</context>
</TS>
