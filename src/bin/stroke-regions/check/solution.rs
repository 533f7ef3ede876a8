//! Checks one LeetCode solution, with whichever of its language's tools works on this machine.

use super::harness::{Harness, Obstacle};
use crate::{Result, files};
use indicatif::ProgressBar;
use std::fs;
use std::path::{self, Path};
use stroke_regions::Message;
use stroke_regions::check::class::Row;
use stroke_regions::check::{
    Checker, Fault, Language, Parts, SourceFile, Subject, Verdict, quoted,
};

/// LeetCode takes far less.
const MAX_CODE_BYTES: u64 = 1 << 20;

pub fn read(path: &Path) -> std::result::Result<SourceFile, Fault> {
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_CODE_BYTES) {
        return Err(Fault::lacking(Message::new("verdict-file-too-large")));
    }
    let unreadable =
        |error: String| Message::new("verdict-unreadable").with("error", quoted(&error));
    let text = files::read(path).map_err(|error| Fault::lacking(unreadable(error.to_string())))?;
    Ok(SourceFile { name: path.file_name().unwrap_or_default().display().to_string(), text })
}

pub fn check_file(
    path: &Path,
    seconds: u32,
    headers: Option<&Path>,
    progress: &ProgressBar,
) -> Result<Row> {
    let found = read(path).and_then(|file| Ok((Language::of_file(&file.name, &file.text)?, file)));
    let (language, verdict) = match found {
        Ok((language, file)) => {
            let path = path::absolute(path)?;
            let folder = path.parent().unwrap_or(&path);
            let helpers = helpers(language, &file, folder);
            let solution = Solution {
                language,
                code: &file.text,
                helpers: &helpers,
                folder,
                seconds,
                headers,
            };
            (Some(language), solution.check(progress)?)
        }
        Err(fault) => (None, Verdict::refused(&fault)),
    };
    Ok(Row { file: path.display().to_string(), language, verdict, time_ratio: None })
}

/// The files in `folder` that a solution uses, itself or through one another.
pub fn helpers(language: &Language, solution: &SourceFile, folder: &Path) -> Vec<SourceFile> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_candidate = |path: &Path| {
        language.has_extension_of(&path.to_string_lossy())
            && !path.ends_with(&solution.name)
            && path.is_file()
    };
    let mut unused: Vec<_> =
        paths.filter(|path| is_candidate(path)).flat_map(|path| read(&path)).collect();
    let mut used = vec![solution.clone()];
    let mut next = 0;
    while let Some(code) = used.get(next).map(|file| file.text.clone()) {
        used.extend(unused.extract_if(.., |file| (language.uses)(&code, file)));
        next += 1;
    }
    used.split_off(1)
}

pub struct Solution<'a> {
    pub language: &'static Language,
    pub code: &'a str,
    pub helpers: &'a [SourceFile],
    /// Where its file is.
    pub folder: &'a Path,
    /// For each board.
    pub seconds: u32,
    /// The folder in which a class shares its compiled headers.
    pub headers: Option<&'a Path>,
}

impl Solution<'_> {
    pub fn check(&self, progress: &ProgressBar) -> Result<Verdict> {
        let mut checker = Checker::new(Subject::Function);
        let code = checker.prepare(self.language, self.code);
        let parts = Parts {
            code: &code,
            helpers: self.helpers,
            seconds: self.seconds,
            label: "",
            boards: &[],
        };
        let refusal = match (self.language.wrap)(&parts) {
            Ok(files) => self.try_each_program(&files, &mut checker, progress)?,
            Err(fault) => Some(fault),
        };
        if let Some(fault) = refusal {
            checker.refuse(fault);
        }
        Ok(checker.verdict())
    }

    /// Compiles the language's common header into `headers`. A compiler that does not find it
    /// there, or finds that it does not fit, reads the header's text as usual.
    pub fn compile_common_header(&self) -> Result<()> {
        let tools = &self.language.tools;
        let (Some(compiler), Some(headers)) = (&tools.compiler, self.headers) else {
            return Ok(());
        };
        let Some(name) = compiler.common_header else { return Ok(()) };
        let files =
            [SourceFile { name: "common.hpp".into(), text: format!("#include <{name}>\n") }];
        let flags: Vec<_> = compiler.optional_flags.iter().collect();
        let harness = Harness::new(self, tools.programs[0], &files)?;
        harness.compile_to(&flags, &headers.join(format!("{name}.gch")))
    }

    /// Runs the check. If no compiler or interpreter gets as far as starting it, this gives why.
    fn try_each_program(
        &self,
        files: &[SourceFile],
        checker: &mut Checker,
        progress: &ProgressBar,
    ) -> Result<Option<Fault>> {
        let tools = &self.language.tools;
        let mut obstacles = Vec::new();
        for program in tools.programs {
            let mut flags: Vec<_> =
                tools.compiler.iter().flat_map(|it| it.optional_flags).collect();
            loop {
                let harness = Harness::new(self, program, files)?;
                let Some(obstacle) = harness.check(&flags, checker, progress)? else {
                    return Ok(None);
                };
                let refused = flags.iter().position(|flag| flag.is_refused_in(&obstacle.output));
                let Some(refused) = refused else {
                    obstacles.push(obstacle);
                    break;
                };
                flags.remove(refused);
            }
        }
        // A program that is there says more about the code than one that is missing.
        let most_telling = obstacles.into_iter().min_by_key(Obstacle::is_missing_program);
        Ok(most_telling.map(|obstacle| obstacle.fault))
    }
}
