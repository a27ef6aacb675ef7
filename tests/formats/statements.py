"""The pages in which people find cases. Each of FRAMES puts its page around a text of cases."""

from tests.formats.texts import LIFTS

PROSE = "1548\nA lift\nLimits: 1 s, 32 MB\nInput\nN is from 1 to 200.\nOutput\nPrint 1 number.\n"


def margined(margin, text):
    return "".join(margin + line for line in text.splitlines(keepends=True))


def with_breaks(text):
    return text.strip().replace("\n", "<br>")


def answer_to(data):
    return "-1" if data.startswith(LIFTS[:5]) else "Let me try!"


def gutter(data):
    return "".join(f"{number}\n" for number in range(1, data.count("\n") + 1))


FRAMES = {
    "a statement": lambda data: f"{PROSE}Sample Input\n\n{data}\nSample Output\n1\n1\nHint\n2 2\n",
    "numbers above": lambda data: f"Tries, passes\n300 20\nOutput\nSample Input\n{data}",
    "Simplified": lambda data: f"{PROSE}【输入样例】\nlift.in\n{data}【输出样例】\n1\n",
    "Traditional": lambda data: f"{PROSE}範例輸入 #1\n{data}範例輸出 #1\n1\n",
    "Luogu": lambda data: f"{PROSE}输入输出样例\n输入 #1复制\n{data}输出 #1复制\n1\n",
    "Codeforces": lambda data: f"{PROSE}Example\nInput\nCopy\n{data}Output\nCopy\n1\n",
    "two headings": lambda data: f"{PROSE}Sample Input\nInput\n{data}Output\n1\n",
    "after a colon": lambda data: f"{PROSE}**Sample input:** {data}**Sample output:** 1\n",
    "Markdown": lambda data: f"{PROSE}## 样例输入 #1\n\n```c\n{data}```\n## 样例输出\n```\n1\n```",
    "a format in a fence": lambda data: f"Input\n```\nN M\n```\nSee 1 or 2:\n~~~\n{data}~~~\nWhy?",
    "HTML": lambda data: f"<h2>Sample Input</h2>\n<pre>{data.strip()}</pre>\n<p>1 2 3</p>",
    "a fence": lambda data: f"```\n{data}```",
    "an open fence": lambda data: f"```text\n{data}",
    "a closing fence": lambda data: f"{data}```\n",
    "inline code": lambda data: f"`{data.strip()}`",
    "a quotation": lambda data: margined("> ", data),
    "a quoted fence": lambda data: margined("> ", f"```\n{data}```\n"),
    "C++ comments": lambda data: margined("// ", data) + "int main() { return 0; }\n",
    "Python comments": lambda data: margined("#", "Sample Input\n" + data + "Sample Output\n1"),
    "under a program": lambda data: f"#include <cstdio>\nint k[205], d[205];\n/*\n{data}*/\n",
    "a tight comment": lambda data: f"/* {data.strip()} */",
    "a starred comment": lambda data: "/**\n" + margined(" * ", data) + " */\n",
    "a docstring": lambda data: f"print(1, 2)\n'''\n{data}'''\n",
    "a remark above": lambda data: f"# Set 2, made on 2024-05-01\n{data}",
    "a numbered title": lambda data: f"# 第 1 题\n{data}",
    "buttons": lambda data: f"{PROSE}输入 #1复制运行\n\n{data}输出 #1复制运行\n\n1\n",
    "Portuguese": lambda data: f"Limite: 1 s\nEntrada\n1 ≤ N ≤ 200\nExemplo\n{data}Saída\n1\n",
    "Russian": lambda data: f"Лифт\nВходные данные\n{data}Выходные данные\n1\n",
    "files as headings": lambda data: f"LIFT.IN\n{data}LIFT.OUT\n2\n",
    "two cells": lambda data: f"{PROSE}Sample\nInputcopy\tOutputcopy\n{data}{answer_to(data)}\n",
    "two cells on a line": lambda data: f"Entrada\tSaída\n{data.strip()}\tLet me try!\n",
    "two columns": lambda data: "Input     Output\n" + data.replace("\n", "     3\n", 2),
    "a Markdown table": lambda data: (
        f"|In|Out|\n|-|-|\n|{with_breaks(data)}|3<br>{answer_to(data)}|"
    ),
    "a table of numbers": lambda data: "| x | y |\n|:-|:-|\n" + data.replace(" ", " | "),
    "underlined": lambda data: f"Sample\n======\n{data}------\nThe end\n",
    "breaks as tags": lambda data: f"If 1<N and i<n:\n# Sample\n{with_breaks(data)}\n> Why?",
    "a web page": lambda data: (
        "<!DOCTYPE html><script>\nf([\n1, 2\n])</script><p>N &le; 10<sup>6</sup></p><table>"
        "<tr><th>Input</th>\n<th>Output</th></tr><tr><td class=data><pre>"
        + "".join(f"<div>{line}</div>" for line in data.replace(" ", "&nbsp;").splitlines())
        + "</pre></td><td><pre>3</pre></td></tr></table><a>1</a> <a>2</a> <a>3</a> <a>4</a>"
    ),
    "a solution below": lambda data: (
        f"Input\n{data}Code\n```\nk = {{\n1, 2, 3\n}}\nd = [\n2, 1\n]\n```"
    ),
    "a copied formula": lambda data: f"K is\n3\n,\n1\n3, 1\nfrom floor\n1\nInput\n{data}",
    "a format of numbers": lambda data: (
        f"Input\n1 200\nOutput\nSample Input\n{data}Then\n{answer_to(data)}"
    ),
    "a format like the heading": lambda data: f"Input\n1<=N<=200\nOutput\nInput\n{data}",
    "line numbers after": lambda data: f"Input\n{data}{gutter(data)}Output\n",
    "line numbers before": lambda data: f"Input\n{gutter(data)}{data}Output\n",
    "Pascal": lambda data: f"(*\n{data}*)\n",
}
