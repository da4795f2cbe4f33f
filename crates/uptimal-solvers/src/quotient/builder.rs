//! Building a quotient heap by heap. Only verified candidates are ever kept.

use super::certificate::CertifiedRules;
use super::monoid::{Element, Monoid, Set};
use super::repair::{Counter, repair, with_counter};
use super::verify::{Dangers, Heap, verify};
use super::{MAX_HEAP, Quotient};
use crate::heaps::period::{Period, least_period};
use std::sync::Arc;
use uptimal_rules::heaps::Code;
use uptimal_values::{Error, Result};

/// Visits what each move leaves of a heap.
pub type Options<'a> = &'a dyn Fn(u32, &mut dyn FnMut(&[u64]));

/// A reduced monoid, and the image in it of each heap from 0.
#[derive(Clone)]
pub struct Candidate {
    pub monoid: Arc<Monoid>,
    pub images: Vec<Element>,
}

impl Candidate {
    /// What verification needs of `heap` if it had `image`, unless it has no move.
    fn heap(&self, options: Options, heap: u32, image: Element) -> Option<Heap> {
        let mut images = Set::empty(self.monoid.order());
        options(heap, &mut |parts| {
            images.insert(
                parts.iter().fold(0, |product, &part| {
                    self.monoid.product(product, self.images[part as usize])
                }),
            )
        });
        images.members().next().map(|_| Heap::new(&self.monoid, heap, image, &images))
    }
}

pub struct Builder {
    /// The quotient at each heap where it was rebuilt, with the images up to the next such heap.
    stages: Vec<Candidate>,
    dangers: Dangers,
}

impl Default for Builder {
    fn default() -> Builder {
        let monoid = Monoid::trivial();
        Builder {
            dangers: Dangers::new(&monoid),
            stages: vec![Candidate { monoid: monoid.into(), images: vec![0] }],
        }
    }
}

impl Builder {
    fn current(&self) -> &Candidate {
        &self.stages[self.stages.len() - 1]
    }

    pub fn latest(&self) -> (&Monoid, &[Element]) {
        (&self.current().monoid, &self.current().images)
    }

    pub fn last_heap(&self) -> u64 {
        self.current().images.len() as u64 - 1
    }

    /// Verifies the next heap. If it fails or is stopped, the builder is as it was.
    pub fn add_heap(&mut self, options: Options) -> Result<()> {
        if self.last_heap() == MAX_HEAP {
            return Err(Error::TooLarge(format!("the limit for a quotient is heap {MAX_HEAP}")));
        }
        let size = self.current().images.len() as u32;
        let stage = self.stages.last_mut().expect("there is a stage");
        // A heap with no move is the identity. For any other, at most one element passes.
        let image = stage.heap(options, size, 0).map_or(Some(0), |mut heap| {
            (0..stage.monoid.order() as Element).find(|&image| {
                heap.image = image;
                stage.monoid.is_lost(image) != heap.cover.has(0)
                    && heap
                        .cover
                        .first_shared(&stage.monoid.completions[usize::from(image)])
                        .is_none()
                    && self.dangers.add(&stage.monoid, &heap).is_none()
            })
        });
        if let Some(image) = image {
            stage.images.push(image);
            return Ok(());
        }
        let mut candidate = stage.clone();
        candidate.images.push(0);
        candidate = with_counter(&candidate, options, Counter { heap: size, index: 2, period: 2 })?;
        loop {
            let heaps: Vec<Heap> = (1..=size)
                .filter_map(|heap| candidate.heap(options, heap, candidate.images[heap as usize]))
                .collect();
            match verify(&candidate.monoid, &heaps) {
                Ok(dangers) => {
                    self.dangers = dangers;
                    self.stages.push(candidate);
                    return Ok(());
                }
                Err(failure) => candidate = repair(&candidate, options, &failure)?,
            }
        }
    }

    /// The period that the heaps so far prove. As for nim values, a later heap then has options with the same
    /// images as the heap one period smaller, and so it has the same image.
    pub fn prove_period(&self, code: &Code) -> Option<Period> {
        let images = Some(&self.current().images).filter(|_| code.has_periodicity_theorem())?;
        let repeats_from =
            (self.last_heap().checked_sub(code.reach())? / code.most_parts().max(2)) as usize;
        least_period(images, repeats_from)
            .map(|period| Period { preperiod: period.preperiod.max(1), ..period })
    }

    /// The quotient of the heaps up to `last`, which have been verified.
    pub fn quotient(&self, last: u64, period: Option<Period>, rules: CertifiedRules) -> Quotient {
        let stages =
            &self.stages[..=self.stages.partition_point(|stage| stage.images.len() as u64 <= last)];
        let Candidate { monoid, images } = &stages[stages.len() - 1];
        let growth = stages
            .windows(2)
            .map(|pair| (pair[0].images.len() as u64, pair[1].monoid.order()))
            .collect();
        Quotient {
            monoid: monoid.clone(),
            images: images[..=last as usize].to_vec(),
            period,
            growth,
            rules,
        }
    }

    /// `error`, with how far the quotient had been verified.
    pub fn unfinished(&self, error: Error) -> Error {
        let progress = format!(
            "the quotient is verified through heap {}, where its order is {}",
            self.last_heap(),
            self.current().monoid.order()
        );
        match error {
            Error::Invalid(_) | Error::Cycle(_) => error,
            _ => error.after(progress),
        }
    }
}
