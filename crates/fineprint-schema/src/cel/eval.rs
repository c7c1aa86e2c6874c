//! The walk over an expression.

use super::Variable;
use super::expr::{Call, Element, Expr, Literal, OptionalMethod};
use super::library::MAX_ARGUMENTS;
use super::run::Run;
use super::value::{Eval, Stop, Val};

impl<'a> Run<'a> {
    pub(super) fn eval(&mut self, expr: &'a Expr) -> Eval<'a> {
        self.budget.step(1)?;
        match expr {
            Expr::Literal(literal) => Ok(value_of(literal)),
            Expr::Variable(name) => self.variable(name),
            Expr::Local(place) => self.locals[*place],
            Expr::Select(operand, field, access) => self.select(operand, field, *access),
            Expr::Index(operands, access) => self.index(operands, *access),
            Expr::Logic { decisive, terms } => {
                self.quantify(*decisive, terms.len(), |run, index| run.test(&terms[index])).map(Val::Bool)
            }
            Expr::Conditional(parts) => self.conditional(parts),
            Expr::Call(call) => self.call(call),
            Expr::List(elements) => self.list_literal(elements),
            Expr::Map(entries) => self.map_literal(entries),
            Expr::Loop(comprehension) => self.run_loop(comprehension),
            Expr::Optional(method, operands) => self.optional_method(*method, operands),
        }
    }

    pub(super) fn test(&mut self, expr: &'a Expr) -> Eval<'a, bool> {
        self.eval(expr)?.bool()
    }

    /// Evaluates all of the expressions even after an error, because an unknown among them outranks it.
    pub(super) fn eval_into(&mut self, exprs: &'a [Expr], values: &mut [Val<'a>]) -> Eval<'a, ()> {
        let mut deferred = None;
        for (expr, value) in exprs.iter().zip(values) {
            let result = self.eval(expr);
            *value = self.defer(result, &mut deferred)?.unwrap_or(Val::Null);
        }
        deferred.map_or(Ok(()), Err)
    }

    fn variable(&mut self, name: &str) -> Eval<'a> {
        let found = self.variables.iter().find(|variable| variable.name == name);
        let &Variable { value, schema, optional, .. } =
            found.ok_or(Stop::Unsupported("the expression names a variable that does not exist here"))?;
        let value = value.map(|node| self.typed(node, schema)).transpose()?;
        if optional { self.optional(value) } else { value.ok_or(Stop::Unknown) }
    }

    fn conditional(&mut self, [condition, then, otherwise]: &'a [Expr; 3]) -> Eval<'a> {
        if self.test(condition)? { self.eval(then) } else { self.eval(otherwise) }
    }

    fn call(&mut self, call: &'a Call) -> Eval<'a> {
        let mut values = [Val::Null; MAX_ARGUMENTS];
        let arguments = &mut values[..call.arguments.len()];
        self.eval_into(&call.arguments, arguments)?;
        self.budget.charge(call.variable_reads)?;
        call.function.apply(self, call, arguments)
    }

    fn element(&mut self, element: &'a Element) -> Eval<'a, Option<Val<'a>>> {
        let value = self.eval(&element.value)?;
        if element.optional { value.optional() } else { Ok(Some(value)) }
    }

    fn list_literal(&mut self, elements: &'a [Element]) -> Eval<'a> {
        let mut items = Vec::new();
        self.for_each(elements.len(), |run, index| {
            items.extend(run.element(&elements[index])?.map(Ok));
            Ok(())
        })?;
        self.budget.keep(size_of_val(items.as_slice()))?;
        Ok(self.gathered(&items))
    }

    fn map_literal(&mut self, entries: &'a [(Expr, Element)]) -> Eval<'a> {
        let mut pairs = Vec::new();
        self.for_each(entries.len(), |run, index| {
            let (key, element) = &entries[index];
            let key = run.eval(key)?;
            run.element(element)?.map_or(Ok(()), |value| run.push(&mut pairs, (key, value)))
        })?;
        self.map(pairs).map(Val::Map)
    }

    fn optional_method(&mut self, method: OptionalMethod, [optional, argument]: &'a [Expr; 2]) -> Eval<'a> {
        let optional = self.eval(optional)?;
        match (method, optional.optional()?) {
            (OptionalMethod::Or | OptionalMethod::OrValue, None) => self.eval(argument),
            (OptionalMethod::Or, Some(_)) | (OptionalMethod::Map | OptionalMethod::FlatMap, None) => Ok(optional),
            (OptionalMethod::OrValue, Some(value)) => Ok(value),
            (OptionalMethod::Map | OptionalMethod::FlatMap, Some(value)) => {
                self.locals.push(Ok(value));
                let result = self.eval(argument);
                self.locals.pop();
                if method == OptionalMethod::Map { self.optional(Some(result?)) } else { result }
            }
        }
    }
}

fn value_of(literal: &Literal) -> Val<'_> {
    match literal {
        Literal::Null => Val::Null,
        Literal::Bool(flag) => Val::Bool(*flag),
        Literal::Int(number) => Val::Int(*number),
        Literal::Uint(number) => Val::Uint(*number),
        Literal::Double(number) => Val::Double(*number),
        Literal::Str(text) => Val::Str(text),
        Literal::Bytes(bytes) => Val::Bytes(bytes),
        Literal::Type(name) => Val::Type(name),
    }
}
