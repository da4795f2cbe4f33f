//! x
use uptimal::{rulesets::*,*};
fn main(){ let a:Vec<String>=std::env::args().skip(1).collect(); let n=|i:usize|a[i].parse::<usize>().unwrap();
let t=std::time::Instant::now();
let r=Limits::default().timeout(std::time::Duration::from_secs_f64(std::env::var("T").map_or(3.0,|t|t.parse().unwrap()))).run(||match a[0].as_str(){
"cram"=>cram((n(1),n(2))).unwrap().value().to_string(),
"clobber"=>clobber((n(1),n(2))).unwrap().wins_first(Player::Left).to_string(),
_=>HeapGame::octal(&a[0]).unwrap().nim_values(n(1) as u64).unwrap().sum().to_string()});
print!("{} {:.2}s | ",r.unwrap_or("TO".into()),t.elapsed().as_secs_f64()); std::io::Write::flush(&mut std::io::stdout()).unwrap();std::process::exit(0)}
