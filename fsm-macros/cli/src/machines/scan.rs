//! Finds the machines of one file, and the imports that may name them.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow};
use fsm_compiler::{Outline, Settings};
use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ItemEnum, Meta, Type, UseTree};

use super::Catalog;

/// A `#[state_machine]` enum.
pub struct Declaration {
    pub name: String,
    pub file: PathBuf,
    pub line: usize,
    /// The folders, file, modules and functions around it, outermost first. The name of a
    /// function ends in `()`.
    pub scope: Vec<String>,
    options: TokenStream,
    item: ItemEnum,
    outline: OnceCell<Result<&'static Outline, Vec<syn::Error>>>,
}

/// A `use` or a `type`.
pub struct Import {
    pub scope: Vec<String>,
    /// `None` for a glob.
    pub name: Option<String>,
    pub path: Vec<String>,
}

pub fn file(file: &Path, catalog: &mut Catalog) -> Result<()> {
    let bytes = fs::read(file).with_context(|| format!("cannot read `{}`", file.display()))?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: this is not UTF-8, which Rust source must be", file.display())
    })?;
    // rustc does the same, so a literal over several lines reads as it does in a build.
    let syntax = match syn::parse_file(&text.replace("\r\n", "\n")) {
        Ok(syntax) => syntax,
        Err(_) if !text.contains("state_machine") => return Ok(()),
        Err(error) => return Err(anyhow!(located(file, &error))),
    };
    let whole = fs::canonicalize(file)?.with_extension("");
    let mut scope: Vec<_> = whole.iter().map(|part| part.to_string_lossy().into_owned()).collect();
    scope.pop_if(|stem| matches!(&**stem, "mod" | "lib" | "main"));
    Scanner { file, scope, catalog }.visit_file(&syntax);
    Ok(())
}

fn located(file: &Path, error: &syn::Error) -> String {
    let start = error.span().start();
    format!("{}:{}:{}: {error}", file.display(), start.line, start.column + 1)
}

impl Declaration {
    pub fn outline(&self) -> Result<&'static Outline> {
        let read = || {
            let settings =
                Settings { line_of: Some(|span| span.start().line), ..Settings::default() };
            let outline = Outline::new(self.options.clone(), self.item.clone().into(), settings)?;
            Ok(&*Box::leak(Box::new(outline)))
        };
        self.outline.get_or_init(read).clone().map_err(|errors| {
            let lines: Vec<_> = errors.iter().map(|error| located(&self.file, error)).collect();
            anyhow!("`{}` does not compile:\n  {}", self.name, lines.join("\n  "))
        })
    }

    /// Whether its machine's type is called `name`. One that does not compile is taken to have
    /// the usual name, so that its errors are what the user hears of.
    pub fn generates(&self, name: &str) -> bool {
        match self.outline() {
            Ok(outline) => outline.machine == name,
            Err(_) => name.strip_suffix("Machine") == Some(&self.name),
        }
    }

    pub fn has_regions(&self) -> bool {
        self.outline().is_ok_and(|outline| !outline.regions.is_empty())
    }

    /// `wanted` is `Name`, `module::Name` or `Name:LINE`.
    pub fn answers_to(&self, wanted: &str) -> bool {
        let mut path: Vec<_> = wanted.split("::").collect();
        let scope: Vec<_> = self.scope.iter().map(|part| part.trim_end_matches("()")).collect();
        let last = path.pop().unwrap_or_default();
        scope.ends_with(&path)
            && (last == self.name || last == format!("{}:{}", self.name, self.line))
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` at {}:{}", self.name, self.file.display(), self.line)
    }
}

/// The segments of a type that is a path, without its generic arguments.
pub fn path_of(ty: &Type) -> Option<Vec<String>> {
    let Type::Path(ty) = ty else { return None };
    Some(ty.path.segments.iter().map(|segment| name_of(&segment.ident)).collect())
}

fn name_of(ident: &Ident) -> String {
    ident.unraw().to_string()
}

struct Scanner<'a> {
    file: &'a Path,
    scope: Vec<String>,
    catalog: &'a mut Catalog,
}

impl Scanner<'_> {
    fn within(&mut self, name: String, visit: impl FnOnce(&mut Self)) {
        self.scope.push(name);
        visit(self);
        self.scope.pop();
    }

    fn import(&mut self, name: Option<String>, path: Vec<String>) {
        self.catalog.imports.push(Import { scope: self.scope.clone(), name, path });
    }

    fn import_tree(&mut self, tree: &UseTree, prefix: &[String]) {
        let longer = |last: &Ident| match prefix {
            [_, ..] if last == "self" => prefix.to_vec(),
            _ => [prefix, &[name_of(last)]].concat(),
        };
        match tree {
            UseTree::Path(it) => self.import_tree(&it.tree, &longer(&it.ident)),
            UseTree::Name(it) => self.import(longer(&it.ident).pop(), longer(&it.ident)),
            UseTree::Rename(it) => self.import(Some(name_of(&it.rename)), longer(&it.ident)),
            UseTree::Glob(_) => self.import(None, prefix.to_vec()),
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.import_tree(tree, prefix)),
        }
    }
}

impl<'ast> Visit<'ast> for Scanner<'_> {
    fn visit_item_mod(&mut self, it: &'ast syn::ItemMod) {
        self.within(name_of(&it.ident), |this| visit::visit_item_mod(this, it));
    }

    fn visit_item_fn(&mut self, it: &'ast syn::ItemFn) {
        self.within(name_of(&it.sig.ident) + "()", |this| visit::visit_item_fn(this, it));
    }

    fn visit_impl_item_fn(&mut self, it: &'ast syn::ImplItemFn) {
        self.within(name_of(&it.sig.ident) + "()", |this| visit::visit_impl_item_fn(this, it));
    }

    fn visit_item_use(&mut self, it: &'ast syn::ItemUse) {
        self.import_tree(&it.tree, &[]);
    }

    fn visit_item_type(&mut self, it: &'ast syn::ItemType) {
        if let Some(path) = path_of(&it.ty) {
            self.import(Some(name_of(&it.ident)), path);
        }
    }

    /// The derive keeps its options in an attribute of the same name, so this finds both spellings.
    fn visit_item_enum(&mut self, it: &'ast ItemEnum) {
        let is_ours = |attribute: &Attribute| {
            attribute.path().segments.last().is_some_and(|last| last.ident == "state_machine")
        };
        let Some(position) = it.attrs.iter().position(is_ours) else { return };
        let mut item = it.clone();
        let options = match item.attrs.remove(position).meta {
            Meta::List(list) => list.tokens,
            _ => TokenStream::new(),
        };
        self.catalog.declarations.push(Declaration {
            name: name_of(&it.ident),
            file: self.file.to_owned(),
            line: it.ident.span().start().line,
            scope: self.scope.clone(),
            options,
            item,
            outline: OnceCell::new(),
        });
    }
}
