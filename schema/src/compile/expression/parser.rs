//! Reads the text between the braces of an expression.

use smol_str::SmolStr;

use super::term::{Call, Form, Term};
use crate::diagnostic::Fault;
use crate::model::{Operator, Value};
use crate::syntax::{Spelling, length_while};
use crate::{Keyword, Rule, Span, limits};

pub(super) type Parsed<T = Term> = Result<T, Box<Fault>>;

pub(super) struct Parser<'t> {
    pub text: &'t str,
    pub spelling: Spelling,
    /// The next byte to read.
    pub at: usize,
    /// The brackets, and the operators, that wait for what is being read.
    brackets: usize,
    operators: usize,
}

fn precedence(operator: Operator) -> u8 {
    use Operator::*;
    match operator {
        Or => 1,
        And => 2,
        Equal | NotEqual => 3,
        Less | AtMost | Greater | AtLeast => 4,
        Add | Subtract => 5,
        Multiply | Divide | Remainder => 6,
    }
}

fn is_part(character: char) -> bool {
    character == '_' || character.is_alphanumeric()
}

pub(super) fn starts_name(text: &str) -> bool {
    text.starts_with(is_part)
}

/// The bytes of the name that `text` starts with. A `-` between its characters belongs to it.
pub(in crate::compile) fn name_length(text: &str) -> usize {
    let mut end = length_while(text, is_part);
    while end > 0 && text[end..].strip_prefix('-').is_some_and(starts_name) {
        end += 1 + length_while(&text[end + 1..], is_part);
    }
    end
}

impl<'t> Parser<'t> {
    pub fn new(text: &'t str, spelling: Spelling) -> Self {
        Self { text, spelling, at: 0, brackets: 0, operators: 0 }
    }

    pub fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    pub fn span_from(&self, start: usize) -> Span {
        self.spelling.span(start..self.at)
    }

    fn skip_space(&mut self) -> usize {
        self.at = self.text.len() - self.rest().trim_start().len();
        self.at
    }

    pub fn eat(&mut self, sign: &str) -> bool {
        self.skip_space();
        let found = self.rest().starts_with(sign);
        self.at += if found { sign.len() } else { 0 };
        found
    }

    fn name(&mut self) -> &'t str {
        let name = &self.rest()[..name_length(self.rest())];
        self.at += name.len();
        name
    }

    pub fn fault(
        &self,
        start: usize,
        end: usize,
        message: impl Into<String>,
        help: &str,
    ) -> Box<Fault> {
        let mut fault = Fault::new(Rule::Syntax, self.spelling.span(start..end), message);
        fault.help = (!help.is_empty()).then(|| help.into());
        Box::new(fault)
    }

    /// A fault at what comes next, which is not `wanted`.
    pub fn expected(&mut self, wanted: &str) -> Box<Fault> {
        let start = self.skip_space();
        let rest = self.rest();
        let first = rest.chars().next().map_or(0, char::len_utf8);
        let found = &rest[..name_length(rest).max(first)];
        let help = match found {
            "=" => "compare with `==`",
            "&" | "and" => "write `&&`",
            "|" | "or" => "write `||`",
            "\"" | "‘" | "’" | "“" | "”" => {
                "text in an expression stands in 'single quotes'"
            }
            "#" => "in an expression, write `true`, `false`, or a colour in quotes: '#ff0000'",
            "." => "write a number with a digit first, as `0.5`",
            "{" => "inside an expression, group with round brackets",
            _ => "for a plain brace, write `{{` or `}}`",
        };
        let message = match found {
            "" => format!("expected {wanted}, but the text ends here"),
            _ => format!("expected {wanted}, found `{found}`"),
        };
        self.fault(start, start + found.len(), message, help)
    }

    fn too_deep(&self, span: Span) -> Box<Fault> {
        let message = format!("the expression is past the limit of {} levels", limits::NESTING);
        Box::new(Fault::new(Rule::Limit, span, message))
    }

    pub fn term(&self, form: Form, span: Span) -> Parsed {
        let term = Term::new(form, span);
        if term.depth > limits::NESTING { Err(self.too_deep(span)) } else { Ok(term) }
    }

    /// An expression inside brackets or a conditional.
    fn inner(&mut self) -> Parsed {
        if self.brackets == limits::NESTING {
            return Err(self.too_deep(self.span_from(self.at - 1)));
        }
        self.brackets += 1;
        let term = self.expression();
        self.brackets -= 1;
        term
    }

    /// The operand of an operator, which binds at least as tightly as `least`.
    fn operand(&mut self, least: u8) -> Parsed {
        if self.operators == limits::NESTING {
            return Err(self.too_deep(self.span_from(self.at - 1)));
        }
        self.operators += 1;
        let term = self.binary(least);
        self.operators -= 1;
        term
    }

    pub fn expression(&mut self) -> Parsed {
        let condition = self.binary(0)?;
        if self.eat("?") { self.conditional(condition) } else { Ok(condition) }
    }

    fn conditional(&mut self, condition: Term) -> Parsed {
        let then = self.inner()?;
        if !self.eat(":") {
            return Err(self.expected("`:` and the value if it does not hold"));
        }
        let otherwise = self.inner()?;
        let span = condition.span.to(otherwise.span);
        self.term(Form::Conditional(Box::new([condition, then, otherwise])), span)
    }

    fn next_operator(&mut self) -> Option<Operator> {
        self.skip_space();
        [2, 1].into_iter().find_map(|length| Operator::from_name(self.rest().get(..length)?))
    }

    fn binary(&mut self, least: u8) -> Parsed {
        let mut left = self.unary()?;
        while let Some(level) = self.next_operator().map(precedence).filter(|level| *level >= least)
        {
            left = self.chain(left, level)?;
        }
        Ok(left)
    }

    fn chain(&mut self, first: Term, level: u8) -> Parsed {
        let (mut rest, mut span) = (Vec::new(), first.span);
        while let Some(operator) = self.next_operator().filter(|next| precedence(*next) == level) {
            self.at += operator.name().len();
            let operand = self.operand(level + 1)?;
            span = span.to(operand.span);
            rest.push((operator, operand));
        }
        self.term(Form::Chain(Box::new(first), rest), span)
    }

    fn unary(&mut self) -> Parsed {
        let start = self.skip_space();
        let form: fn(Box<Term>) -> Form = if self.eat("!") {
            Form::Not
        } else if self.eat("-") {
            Form::Negate
        } else {
            let primary = self.primary()?;
            return self.fields(primary);
        };
        let operand = self.operand(u8::MAX)?;
        let span = self.spelling.span(start..start).to(operand.span);
        self.term(form(Box::new(operand)), span)
    }

    fn fields(&mut self, mut term: Term) -> Parsed {
        while self.rest().starts_with('.') {
            self.at += 1;
            let (start, name) = (self.at, self.name());
            if name.is_empty() {
                return Err(self.expected("the name of a field"));
            }
            let (name_span, span) = (self.span_from(start), term.span);
            term =
                self.term(Form::Field(Box::new(term), name.into(), name_span), span.to(name_span))?;
        }
        Ok(term)
    }

    fn primary(&mut self) -> Parsed {
        match self.rest().chars().next() {
            Some('(') => {
                self.at += 1;
                let inner = self.inner()?;
                if self.eat(")") { Ok(inner) } else { Err(self.expected("`)`")) }
            }
            Some('$' | '@') => self.reference(),
            Some('\'') => self.string(),
            Some(digit) if digit.is_ascii_digit() => self.number(),
            _ => self.word(),
        }
    }

    /// The `$path` or `@token` that comes next.
    pub fn reference(&mut self) -> Parsed {
        let (start, is_token) = (self.at, self.rest().starts_with('@'));
        self.at += 1;
        if self.name().is_empty() {
            return Err(self.expected("a name"));
        }
        while !is_token && self.rest().strip_prefix('.').is_some_and(starts_name) {
            self.at += 1;
            self.name();
        }
        let name = SmolStr::new(&self.text[start + 1..self.at]);
        self.term(
            if is_token { Form::Token(name) } else { Form::Path(name) },
            self.span_from(start),
        )
    }

    fn string(&mut self) -> Parsed {
        let (start, mut text) = (self.at, String::new());
        let mut characters = self.rest().char_indices().skip(1).peekable();
        while let Some((at, character)) = characters.next() {
            if character == '\'' {
                self.at += at + 1;
                return self.term(Form::Constant(Value::Text(text.into())), self.span_from(start));
            }
            let escaped =
                characters.next_if(|(_, next)| character == '\\' && matches!(next, '\'' | '\\'));
            text.push(escaped.map_or(character, |(_, escaped)| escaped));
        }
        Err(self.fault(start, start + 1, "this quote is never closed", "end the text with `'`"))
    }

    fn number(&mut self) -> Parsed {
        let (start, rest) = (self.at, self.rest());
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '.' && c != '_');
        let written = &rest[..end.unwrap_or(rest.len())];
        self.at += written.len();
        let Some(number) = written.parse().ok().filter(|number: &f64| number.is_finite()) else {
            let help = "a number has no unit: sizes are canvas units, and times are seconds";
            return Err(self.fault(start, self.at, format!("`{written}` is not a number"), help));
        };
        let is_whole = written.bytes().all(|byte| byte.is_ascii_digit());
        if is_whole && !written.parse().is_ok_and(|whole: i64| whole <= Value::MAX_INTEGER) {
            let message = "a whole number past 2^53 cannot be kept exactly";
            return Err(Box::new(Fault::new(Rule::WrongType, self.span_from(start), message)));
        }
        self.term(Form::Constant(Value::Number(number)), self.span_from(start))
    }

    fn word(&mut self) -> Parsed {
        let (start, name) = (self.at, self.name());
        let span = self.span_from(start);
        match name {
            "" => Err(self.expected("a value")),
            "true" | "false" => self.term(Form::Constant(Value::Bool(name == "true")), span),
            _ if self.eat("(") => self.call(name, span),
            _ => Err(self.bare_word(start, name)),
        }
    }

    fn bare_word(&self, start: usize, word: &str) -> Box<Fault> {
        let help = match word {
            "not" => "write `!`".into(),
            _ => format!(
                "write `${word}` for data, `'{word}'` for text, or `{{{{` for a plain brace"
            ),
        };
        self.fault(start, start + word.len(), format!("`{word}` alone is not a value"), &help)
    }

    fn call(&mut self, name: &str, name_span: Span) -> Parsed {
        let mut call = Box::new(Call {
            name: name.into(),
            name_span,
            arguments: Vec::new(),
            variables: Vec::new(),
        });
        while !self.eat(")") {
            let (start, label) = (self.skip_space(), self.name());
            let span = self.span_from(start);
            if !label.is_empty() && self.eat(":") {
                call.variables.push((label.into(), span, self.inner()?));
            } else {
                self.at = start;
                call.arguments.push(self.inner()?);
            }
            if !self.eat(",") && !self.rest().starts_with(')') {
                return Err(self.expected("`,` or `)`"));
            }
        }
        self.term(Form::Call(call), name_span.to(self.span_from(self.at)))
    }
}
